#pragma once

#include "databasethread.h"

#include <deque>

namespace carillon {

/// Threads with a connection each, for queries and other work that must hold up neither the network nor the scheduler.
class Readers
{
public:
    Readers(const DatabaseAddress &address, int count)
    {
        for (int index = 0; index < count; ++index)
            m_threads.emplace_back("reader", address, Database::Role::Helper);
    }

    /// Calls `done` on this thread with what `work(Database &)` returns.
    template<class Work, class Done>
    void run(Work work, const QObject *context, Done done)
    {
        std::ranges::min_element(m_threads, {}, &DatabaseThread::load)->run(std::move(work), context, std::move(done));
    }

private:
    std::deque<DatabaseThread> m_threads;
};

} // namespace carillon
