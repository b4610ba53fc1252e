#pragma once

#include "database.h"
#include "records.h"

namespace carillon {

/// Walks the history in order of due time for the fires that have outlived one retention. For one thread at a time.
class RetentionSearch
{
public:
    static constexpr int firesKept = 10;

    /// The retentions that jobs have of their own.
    static Result<std::vector<Duration>> retentionsOfJobs(Database &database);

    /// Begins a pass over the jobs that have this retention of their own, or with zero over all others.
    void begin(Duration retentionOfJobs, Instant from, Instant cutoff);
    bool isDone() const { return m_isDone; }
    /// Looks at the next stretch. Returns whole fires, none of them open or among the latest of its job.
    Result<std::vector<RunInGroup>> nextBatch(Database &database);

private:
    struct OldFire;

    Result<Position> endOfStretch(Database &database, const QString &afterPosition);
    Result<bool> isAmongLatest(Database &database, JobId job, RunId fire);

    Duration m_retentionOfJobs{};
    Instant m_cutoff;
    Position m_position;
    bool m_isDone = true;
    /// It only ever moves on, so a fire before it needs no second look.
    std::unordered_map<JobId, RunId> m_oldestKeptFires;
};

} // namespace carillon
