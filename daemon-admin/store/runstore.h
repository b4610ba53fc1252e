#pragma once

#include "database.h"
#include "queries.h"
#include "records.h"

namespace carillon {

/// The history: runs, and the totals that are rolled up from them.
class RunStore
{
public:
    explicit RunStore(Database &database) : m_database(database) {}

    Result<Page<Run>> page(const RunQuery &query, const Rights &rights);
    Result<Run> find(RunId id, const Rights &rights);
    /// Those of the ids that exist.
    Result<std::vector<Run>> findAll(const IdSet &ids);
    /// Every run of each fire that has not settled, in order of id.
    Result<std::vector<Run>> runsOfOpenFires();
    Result<Page<RunTotal>> totals(const TotalsQuery &query, const Rights &rights);
    Result<std::optional<RunId>> runOfAction(const QString &key);

    /// Part of a transaction.
    void write(const WriteSet &writes, Instant now);

private:
    Result<std::vector<Run>> select(const QString &source, const QString &condition);
    Result<std::vector<Run>> runsOfJob(JobId job, const QString &condition, qint64 below, int count);
    QString runsThrough(const QString &index) const;
    QString runsBesideTheirFire() const;

    void insertRuns(const std::vector<const Run *> &runs);
    void updateRuns(const WriteSet &writes);

    Database &m_database;
};

Error noSuchRun(RunId id);

} // namespace carillon
