#pragma once

#include "schedulerstate.h"

namespace carillon {

/// Finds executors for the waiting runs of one job, and sends the runs there. Lives for one pass over the job.
class Placement
{
public:
    /// More than this wait on the admin, because a stock executor's queue has no bound and is lost in a crash.
    static constexpr size_t mostOpenRunsOnAnExecutor = 100;

    Placement(SchedulerState &state, JobEntry &job);

    /// Sends the run, or says why it cannot go now. `Reason::Overlap` means that it must be skipped.
    std::optional<Reason> send(TrackedRun &run);

private:
    using Choice = std::variant<Node *, Reason>;

    bool clearTheWay(const Node &node, const TrackedRun &run, Overlap overlap);
    Choice choose(TrackedRun &run);
    Choice chooseForShard(TrackedRun &run);
    Choice chooseByProbe(TrackedRun &run);
    Choice afterFailedProbe(TrackedRun &run, bool allBusy);
    Overlap overlapOn(const Node &node, const TrackedRun &run) const;
    const std::vector<TrackedRun *> &runsOn(const Node &node) const;

    SchedulerState &m_state;
    JobEntry &m_job;
    std::unordered_map<const Node *, std::vector<TrackedRun *>> m_placed;
};

/// The rule for a run that finds its job busy. Retries and catch-up fires always wait their turn.
Overlap overlapOf(const Fire &fire, const Run &run);

/// Puts a placed run's trigger into the outbox.
void sendTrigger(SchedulerState &state, const TrackedRun &run, Overlap overlap);

} // namespace carillon
