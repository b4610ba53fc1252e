#pragma once

#include "schedulerstate.h"

namespace carillon {

/// Ends a waiting run at once. For a placed one it stores the intent and asks the executor, whose result ends it.
void killRun(SchedulerState &state, TrackedRun &run, Reason reason);
void killFire(SchedulerState &state, Fire &fire, Reason reason);

/// Stores that a stock executor is about to end every run of the job that it has, so that none of them retries.
/// Returns those that were not to be killed before.
std::vector<RunId> expectKills(SchedulerState &state, const JobEntry &job, const Node &node, Reason reason);
/// Takes that back for the runs that this one was to replace, because its executor has not taken it.
void spareReplacedRuns(SchedulerState &state, TrackedRun &replacement);
/// Asks for a kill whose intent is stored.
void sendKill(SchedulerState &state, const TrackedRun &run);

} // namespace carillon
