#pragma once

#include "requests.h"
#include "schedulerstate.h"

// Changes to jobs. Each first accounts for what the job owed as it was, so no later due time acts on the old state.
// Jobs must have passed `checkAndTidy`.

namespace carillon {

Result<Job> createJob(SchedulerState &state, const Actor &actor, const NewJob &job);
Result<Job> updateJob(SchedulerState &state, const Actor &actor, JobId id, const JobUpdate &update);
Result<Job> restoreScript(SchedulerState &state, const Actor &actor, JobId id, const ScriptRestore &restore);
Result<Job> setJobEnabled(SchedulerState &state, const Actor &actor, JobId id, bool enabled);
Result<> deleteJob(SchedulerState &state, const Actor &actor, JobId id);

// The pieces of these, for changes to many jobs at once.

/// Only an administrator makes groups, so for anyone else one that is missing and one that is closed look alike.
Result<> checkMayEdit(SchedulerState &state, const Actor &actor, const QString &group);
/// Its channels and its calendar, which may be among those that come with it.
Result<> checkReferencesOf(const SchedulerState &state, const JobSpec &job, const std::vector<Calendar> &coming = {});
Result<> checkHasNoStartedFire(const JobEntry &job);
/// Returns whether anything changed.
bool saveJob(SchedulerState &state, const Actor &actor, JobEntry &job, const JobSpec &spec, bool enabled,
             const QString &note);
void discardJob(SchedulerState &state, const Actor &actor, JobEntry &job);

} // namespace carillon
