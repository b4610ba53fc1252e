#pragma once

#include "importreport.h"
#include "importstore.h"
#include "records.h"

namespace carillon {

inline const QString adviceOnClashes =
    "; import into a new data folder or database, since even a deleted job keeps its ids";

/// What Carillon holds before an import.
struct Present
{
    Control control;
    std::vector<GroupRecord> groups;
    std::vector<UserRecord> users;
    std::vector<JobRecord> jobs;
    std::map<JobId, GroupId> usedJobIds;
    ImportedJobs marks;
    std::optional<ImportState> state;

    /// XXL-JOB may go on giving out ids during a migration, so Carillon's own start this far above its highest.
    qint64 lastIdAbove(qint64 own, qint64 highestThere, qint64 room) const
    {
        return state && highestThere <= own ? own : std::max(own, highestThere + room);
    }
};

/// What an import writes in its one transaction, which is all but the history and the totals.
struct ImportPlan
{
    Control control;
    ImportState state;
    std::vector<GroupRecord> groups;
    std::vector<GroupId> removedGroups;
    std::vector<UserRecord> users;
    std::vector<JobRecord> newJobs;
    std::vector<JobRecord> changedJobs;
    std::vector<std::pair<JobId, RevisionPointer>> revisions;
    ImportedJobs marks;

    /// For each group of XXL-JOB's, the one that takes its jobs.
    std::map<GroupId, GroupRecord> homes;
    ImportReport report;
};

} // namespace carillon
