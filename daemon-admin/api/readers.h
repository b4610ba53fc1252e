#pragma once

#include "database.h"
#include "workerthread.h"

namespace carillon {

/// Threads with a connection each, for queries and other work that must hold up neither the network nor the scheduler.
class Readers
{
public:
    explicit Readers(const DatabaseAddress &address, int count);

    /// Calls `done` on this thread with what `work(Database &)` returns.
    template<class Work, class Done>
    void run(Work work, const QObject *context, Done done)
    {
        Reader &reader = leastBusy();
        reader.thread.run([&reader, work = std::move(work)]() mutable { return work(*reader.database); }, context,
                          std::move(done));
    }

private:
    struct Reader
    {
        explicit Reader(const DatabaseAddress &address);
        ~Reader();

        std::unique_ptr<Database> database;
        WorkerThread thread{"reader"};
    };

    Reader &leastBusy();

    std::vector<std::unique_ptr<Reader>> m_readers;
};

} // namespace carillon
