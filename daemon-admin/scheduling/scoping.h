#pragma once

#include "schedulerstate.h"

namespace carillon {

/// Whether its groups and excepted jobs exist and some job has each of its labels, so that no slip of the keys makes it
/// miss. What these rights may not view does not exist.
Result<> checkScopeExists(SchedulerState &state, const Rights &rights, const JobScope &scope);

/// Acts on all jobs in the scope that the actor can see, or if one of them needs more rights, on none.
Result<BulkTally> actOnJobs(SchedulerState &state, const Actor &actor, const BulkRequest &request);

} // namespace carillon
