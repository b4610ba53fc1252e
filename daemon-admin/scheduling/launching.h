#pragma once

#include "schedulerstate.h"

// Starts waiting runs in their turn, and ends those that may wait no longer.

namespace carillon {

inline constexpr int mostWaitingFires = 100;

void launchWaitingRuns(SchedulerState &state, JobEntry &job);

/// Does so for the jobs that have been woken, up to `most` of them.
void launchAwakeJobs(SchedulerState &state, int most);

} // namespace carillon
