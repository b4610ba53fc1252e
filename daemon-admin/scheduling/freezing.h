#pragma once

#include "schedulerstate.h"

namespace carillon {

// Freezes. One takes the role operator in each of its groups, and for all groups an administrator.

Result<FreezeStatus> freeze(SchedulerState &state, const Actor &actor, const NewFreeze &request);
/// Ends it, or calls it off if it has not begun.
Result<> thaw(SchedulerState &state, const Actor &actor, FreezeId id, const Thaw &request);
/// Those that have not ended and that touch a group which these rights may view.
std::vector<FreezeStatus> describeFreezes(SchedulerState &state, const Rights &rights);

/// An error if a freeze holds the job.
Result<> checkIsNotFrozen(const SchedulerState &state, const JobEntry &job);

} // namespace carillon
