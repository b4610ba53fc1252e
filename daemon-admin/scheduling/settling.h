#pragma once

#include "schedulerstate.h"

// What follows from the end of a run: a retry, the fire's outcome, its children, and the next turn of a `delay`.

namespace carillon {

void endRun(SchedulerState &state, TrackedRun &run, RunState result, std::optional<Reason> reason,
            std::optional<Instant> time = {});

/// Ends every run of a fire that has not started.
void skipFire(SchedulerState &state, Fire &fire, Reason reason);
void skipForCalendar(SchedulerState &state, TrackedRun &run);

/// Replaces the state of a run that was given up on, and cancels an unsent retry that is no longer called for.
void correctRun(SchedulerState &state, TrackedRun &run, RunState result, std::optional<Reason> reason, Instant time);

/// Whether one of the job's fires that came from its schedule has not settled.
bool hasOpenScheduledFire(const JobEntry &job);
bool isScheduled(const Fire &fire);
/// It is late because someone wants it so: by a misfire rule, a thaw or a backfill.
bool isMadeUp(const Fire &fire);

} // namespace carillon
