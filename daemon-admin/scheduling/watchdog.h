#pragma once

#include "schedulerstate.h"

// Finds runs whose result will never come, and executors that have come back.
//
// It asks the address to which a run was sent and never goes by the registry alone, so a healthy run is not taken for
// lost because its executor registers under another spelling, or not at all.

namespace carillon {

inline constexpr Duration watchInterval = 1s;

/// Orders the checks that are due. Meant to be called every `watchInterval`.
void watchExecutors(SchedulerState &state);
void noteCheck(SchedulerState &state, const CheckReport &report);

/// Time in which no heartbeat or result could be stored counts against no executor.
void excuseSilence(SchedulerState &state, Duration outage);

} // namespace carillon
