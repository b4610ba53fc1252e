#include "workerthread.h"

namespace carillon {

WorkerThread::WorkerThread(const QString &name) : m_inside(new QObject)
{
    m_thread.setObjectName(name);
    m_inside->moveToThread(&m_thread);
    connect(&m_thread, &QThread::finished, m_inside, &QObject::deleteLater);
    m_thread.start();
}

WorkerThread::~WorkerThread()
{
    post([this] { m_thread.quit(); });
    m_thread.wait();
}

void WorkerThread::post(std::function<void()> work)
{
    ++m_load;
    auto counted = [this, work = std::move(work)] {
        work();
        --m_load;
    };
    QMetaObject::invokeMethod(m_inside, std::move(counted), Qt::QueuedConnection);
}

} // namespace carillon
