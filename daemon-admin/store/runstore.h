#pragma once

#include "database.h"
#include "queries.h"
#include "records.h"

namespace carillon {

/// The history.
class RunStore
{
public:
    /// A bucket is a stretch of ids, which leads the index by job.
    static constexpr int bucketBits = 16;

    explicit RunStore(Database &database) : m_database(database) {}

    Result<Run> find(RunId id, const Rights &rights);
    /// Those of the ids that exist.
    Result<std::vector<Run>> findAll(const IdSet &ids);
    /// The first runs of the job's fires for this due time, oldest first.
    Result<std::vector<Run>> firesDueAt(JobId job, Instant due);
    /// Every run of each fire that has not settled, in order of id.
    Result<std::vector<Run>> runsOfOpenFires();
    /// The runs of the job's later fires that have been given to an executor.
    Result<std::vector<RunId>> sentAfter(const Run &run, RunId newest);
    Result<std::optional<RunId>> runOfAction(const QString &key);
    /// SQL that joins a fire's first run, `f`, to each of its runs, `r`.
    QString runsBesideTheirFire() const;

    /// Part of a transaction.
    void write(const WriteSet &writes, Instant now);

private:
    Result<std::vector<Run>> select(const QString &source, const QString &condition);

    void insertRuns(const std::vector<const Run *> &runs);
    void updateRuns(const WriteSet &writes);

    Database &m_database;
};

Error noSuchRun(RunId id);

} // namespace carillon
