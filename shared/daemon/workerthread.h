#pragma once

#include <QPointer>
#include <QThread>

#include <atomic>
#include <functional>

namespace carillon {

/// A thread for blocking work, done in the order given. Outcomes come back on the thread that owns this object.
class WorkerThread : public QObject
{
public:
    explicit WorkerThread(const QString &name);
    /// Finishes the work that was posted, and drops outcomes that have not been delivered.
    ~WorkerThread() override;

    void post(std::function<void()> work);

    /// Calls `done` with what `work` returns, unless `context` has been deleted by then.
    template<class Work, class Done>
    void run(Work work, const QObject *context, Done done)
    {
        post([this, work = std::move(work), guard = QPointer(context), done = std::move(done)]() mutable {
            auto deliver = [outcome = work(), guard, done = std::move(done)]() mutable {
                if (guard)
                    done(std::move(outcome));
            };
            QMetaObject::invokeMethod(this, std::move(deliver), Qt::QueuedConnection);
        });
    }

    /// Pieces of work that are waiting or under way.
    int load() const { return m_load; }
    /// Lives on the worker's thread: the context or parent for its timers.
    QObject *inside() { return m_inside; }

private:
    QThread m_thread;
    QObject *m_inside;
    std::atomic<int> m_load = 0;
};

} // namespace carillon
