#pragma once

#include "schedulerstate.h"

namespace carillon {

// How the end of a fire reaches the jobs that come after it.
//
// A fire that a parent causes has the flow and the due time of that parent. A job that needs several parents gathers
// them in one waiting fire for each flow, or, if no one flow has them all, in one for each day.

/// What a script has written for its children; of a handler, or of a failure, the message.
QString resultOf(const Run &run, const JobSpec &job);

/// Tells the job's children, and the jobs that wait for it. `runs` are those of the settled fire, the first one first.
void continueFlow(SchedulerState &state, const JobEntry &job, const std::vector<TrackedRun *> &runs);
/// Whether a fire that a parent has caused may start. If not, it waits or has been ended.
bool passesParents(SchedulerState &state, Fire &fire);

/// The root of its parent's flow, which is not its own if it pairs its parents by day.
Result<Run> rootOfParent(SchedulerState &state, const Run &child);
/// The first runs of the job's fires for this due time, oldest first, as this step has left them.
Result<std::vector<Run>> firesDueAt(SchedulerState &state, const JobEntry &job, Instant due);

} // namespace carillon
