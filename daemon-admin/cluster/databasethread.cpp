#include "databasethread.h"

namespace carillon {

DatabaseThread::DatabaseThread(const QString &name, const DatabaseAddress &address, Database::Role role)
    : m_database(std::make_unique<Database>(address, role))
    , m_thread(name)
{}

DatabaseThread::~DatabaseThread()
{
    // A connection has to be closed by the thread that opened it.
    m_thread.post([this] { m_database.reset(); });
}

} // namespace carillon
