#pragma once

#include "schedulerstate.h"

// Turns due times into fires, or into the record of why there were none.

namespace carillon {

/// Takes up to `most` due times off the wheel and moves the position past them.
void fireDueJobs(SchedulerState &state, int most);

/// Accounts for the job's due times up to the present, ahead of the wheel. Comes before any change to the job.
void settleWhatIsOwed(SchedulerState &state, JobEntry &job);

/// Accounts for one due time, which need not be on the wheel. Returns the last due time that this has covered.
Instant accountFor(SchedulerState &state, JobEntry &job, Instant due, Cause cause);

/// Makes one waiting record for many due times.
TrackedRun &openRange(SchedulerState &state, JobEntry &job, Cause cause, const DueRange &range);

} // namespace carillon
