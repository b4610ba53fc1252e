#pragma once

#include "database.h"
#include "idset.h"

#include <map>

namespace carillon {

/// What the import last made of a job.
struct ImportMark
{
    int revision = 0;
    qint64 version = 0;
    qint64 addedAt = 0; ///< As XXL-JOB has it. It tells the job from another XXL-JOB's with the same id.
};

using ImportedJobs = std::map<JobId, ImportMark>;

struct ImportState
{
    RunId firstOwnRun; ///< Lower ids are left to XXL-JOB.
    RunId historyUntil;
    Instant importedAt;
    QString cronZone;
    QString databaseZone;
    IdSet groups;       ///< Those that have come over, so that one that is deleted stays so.
    QStringList users;  ///< The same
    IdSet firingGroups; ///< Those whose jobs XXL-JOB was still firing.
};

/// What lets an import be repeated.
class ImportStore
{
public:
    explicit ImportStore(Database &database) : m_database(database) {}

    Result<std::optional<ImportState>> state();
    Result<ImportedJobs> jobs();
    /// The ids of all jobs that there are or were, with their groups.
    Result<std::map<JobId, GroupId>> usedJobIds();
    /// Imported runs that had no result.
    Result<std::vector<qint64>> unfinishedRuns();

    // Each is part of a transaction.
    void save(const ImportState &state);
    void save(const ImportedJobs &jobs);
    /// An error if another import has moved it meanwhile.
    Result<> advanceHistory(RunId from, RunId to);

private:
    Database &m_database;
};

} // namespace carillon
