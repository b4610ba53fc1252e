#pragma once

#include "requests.h"
#include "schedulerstate.h"

// Changes to jobs. Each first accounts for what the job owed as it was, so no later due time acts on the old state.
// Jobs must have passed `checkAndTidy`.

namespace carillon {

/// Applies all of the set or none of it.
Result<ApplyReport> applyJobSet(SchedulerState &state, const JobSet &set);
Result<Job> updateJob(SchedulerState &state, JobId id, const JobUpdate &update);
Result<Job> restoreScript(SchedulerState &state, JobId id, const ScriptRestore &restore);
Result<Job> setJobEnabled(SchedulerState &state, JobId id, bool enabled);
Result<> deleteJob(SchedulerState &state, JobId id);

} // namespace carillon
