#pragma once

#include "retentionsearch.h"
#include "schedulerstate.h"

namespace carillon {

/// Finds what has outlived its retention, a small batch at a time: runs, then alarms, then the minutes of old totals.
/// It has no timer and no thread, and is for one thread at a time.
class Sweep
{
public:
    struct Batch
    {
        std::vector<RunInGroup> runs;
        std::vector<Alarm> alarms;
        std::optional<Instant> hourOfTotals;

        bool isEmpty() const { return runs.empty() && alarms.empty() && !hourOfTotals; }
        /// Has the step's commit remove it.
        void applyTo(SchedulerState &state) const;
    };

    /// With no retention of the admin's, only those of jobs apply.
    explicit Sweep(std::optional<Duration> retention) : m_retention(retention) {}

    /// None once this round has looked at everything. The call after that begins the next.
    Result<std::optional<Batch>> nextBatch(Database &database, Instant now);
    /// For when a batch was found and not removed.
    void startOver();

private:
    struct Progress
    {
        Instant cutoff;
        Instant thoroughAt;
    };

    Result<> beginRound(Database &database);
    void beginPass(Duration retentionOfJobs, Instant now);
    Result<std::optional<Batch>> nextOfTheRest(Database &database, Instant now);

    std::optional<Duration> m_retention;
    bool m_isInRound = false;
    std::vector<Duration> m_passesLeft; ///< Each a retention of jobs' own, or zero for the admin's.
    std::map<Duration, Progress> m_progress;
    RetentionSearch m_search;
    Instant m_totalsCoarseUntil;
};

} // namespace carillon
