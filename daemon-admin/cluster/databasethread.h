#pragma once

#include "database.h"
#include "workerthread.h"

namespace carillon {

/// A thread with a connection of its own.
class DatabaseThread
{
public:
    DatabaseThread(const QString &name, const DatabaseAddress &address, Database::Role role);
    ~DatabaseThread();

    /// Calls `done` on this thread with what `work(Database &)` returns.
    template<class Work, class Done>
    void run(Work work, const QObject *context, Done done)
    {
        m_thread.run([this, work = std::move(work)]() mutable { return work(*m_database); }, context, std::move(done));
    }

    int load() const { return m_thread.load(); }

private:
    std::unique_ptr<Database> m_database;
    WorkerThread m_thread;
};

} // namespace carillon
