#pragma once

#include "requests.h"
#include "schedulerstate.h"

// Changes to jobs. Each first accounts for what the job owed as it was, so no later due time acts on the old state.
// Jobs must have passed `checkAndTidy`.

namespace carillon {

/// Applies all of the set or none of it.
Result<ApplyReport> applyJobSet(SchedulerState &state, const Actor &actor, const JobSet &set);
/// What applying the set would do. It changes nothing.
Result<ApplyPreview> previewJobSet(SchedulerState &state, const Actor &actor, const JobSet &set);
Result<Job> createJob(SchedulerState &state, const Actor &actor, const NewJob &job);
Result<Job> updateJob(SchedulerState &state, const Actor &actor, JobId id, const JobUpdate &update);
Result<Job> restoreScript(SchedulerState &state, const Actor &actor, JobId id, const ScriptRestore &restore);
Result<Job> setJobEnabled(SchedulerState &state, const Actor &actor, JobId id, bool enabled);
Result<> deleteJob(SchedulerState &state, const Actor &actor, JobId id);

} // namespace carillon
