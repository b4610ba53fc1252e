#pragma once

#include "schedulerstate.h"

namespace carillon {

/// By a person, who would have been refused if a freeze were in the way. So none holds it later.
bool wasAskedFor(const Fire &fire);

// What keeps a fire that has not started from starting on purpose: its parents, its jitter, a freeze.

/// Whether the fire may go on to its job's concurrency and an executor. If not, it waits or has been ended.
bool passesHolds(SchedulerState &state, Fire &fire);
/// Adds due times to the record of those that a freeze holds.
void holdDueTimes(SchedulerState &state, JobEntry &job, const Freeze &freeze, const DueRange &range);
/// For a fire that is taken out of a range.
void inheritHold(TrackedRun &run, const Run &range);

} // namespace carillon
