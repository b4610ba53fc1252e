#pragma once

#include "requests.h"
#include "schedulerstate.h"

namespace carillon {

// Job files. Their jobs must have passed `checkAndTidy`.

/// Applies all of the set or none of it.
Result<ApplyReport> applyJobSet(SchedulerState &state, const Actor &actor, const JobSet &set);
/// What applying the set would do. It changes nothing.
Result<ApplyPreview> previewJobSet(SchedulerState &state, const Actor &actor, const JobSet &set);

} // namespace carillon
