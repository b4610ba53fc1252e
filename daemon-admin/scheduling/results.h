#pragma once

#include "schedulerstate.h"

// What executors report of their own accord.

namespace carillon {

/// A result that is known already changes nothing, so an executor may send a batch again.
/// It is an error if the caller's token is not valid for the group of one of the runs; the others are stored all the
/// same.
Result<> recordResults(SchedulerState &state, const ExecutorCaller &caller, const std::vector<RunResult> &results);

/// Takes in that a run is queued or running on a Carillon executor, and how far it has got.
void noteStatus(SchedulerState &state, const RunStatus &status);
Result<> noteStatuses(SchedulerState &state, const ExecutorCaller &caller, const std::vector<RunStatus> &statuses);

} // namespace carillon
