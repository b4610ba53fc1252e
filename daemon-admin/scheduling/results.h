#pragma once

#include "schedulerstate.h"

// What executors report of their own accord.

namespace carillon {

/// A result that is known already changes nothing, so an executor may send a batch again.
Result<> recordResults(SchedulerState &state, const std::vector<RunResult> &results);

/// Takes in that a run is queued or running on a Carillon executor, and how far it has got.
void noteStatus(SchedulerState &state, const RunStatus &status);

} // namespace carillon
