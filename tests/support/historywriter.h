#pragma once

#include "database.h"
#include "records.h"

namespace carillon {

/// Gives the jobs in a database a past, while no admin is running on it.
class HistoryWriter
{
public:
    explicit HistoryWriter(const DatabaseAddress &address);

    const std::vector<JobRecord> &jobs() const { return m_snapshot.jobs; }
    /// A fire of the job with this index, as its first run. It is given its ids, its job and its outcome.
    void add(size_t job, Run run);
    void finish();

private:
    void commit(const WriteSet &writes);
    void flush();

    Database m_database;
    Snapshot m_snapshot;
    std::vector<Run> m_runs;
};

} // namespace carillon
