#pragma once

#include "cutover.h"
#include "schedulerstate.h"

namespace carillon {

// Takes imported jobs over from XXL-JOB, so that each due time is fired by one of the two.

/// What `cutOver` would do. It changes nothing.
Result<CutOverReport> previewCutOver(SchedulerState &state, const Actor &actor, const CutOver &request);
Result<CutOverReport> cutOver(SchedulerState &state, const Actor &actor, const CutOver &request);

} // namespace carillon
