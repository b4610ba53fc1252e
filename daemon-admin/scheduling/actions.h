#pragma once

#include "requests.h"
#include "schedulerstate.h"

// What an operator does to runs. A request that repeats an action key gets the run that the first one made.

namespace carillon {

Result<Run> startRun(SchedulerState &state, const Actor &actor, JobId id, const RunRequest &request,
                     const QString &actionKey);
/// A new fire with the parameter and due time of an earlier one, on the job as it is now.
/// It takes that fire's place in its flow, unless the job has succeeded there.
Result<Run> rerun(SchedulerState &state, const Actor &actor, RunId id, const RerunRequest &request,
                  const QString &actionKey);
/// Adds a fire that runs nothing and has succeeded, in the place of one that has not.
Result<Run> markSucceeded(SchedulerState &state, const Actor &actor, RunId id, const SuccessMark &mark,
                          const QString &actionKey);
Result<Run> killById(SchedulerState &state, const Actor &actor, RunId id, const KillRequest &request);
/// Every fire of the job that has not settled.
Result<KillTally> killJob(SchedulerState &state, const Actor &actor, JobId id);

} // namespace carillon
