#pragma once

#include "schedulerstate.h"

namespace carillon {

// When an alarm is raised. It is stored in the transaction of the event that causes it, once for each place that it
// goes to, and sent from there by others.

/// A kind of trouble that goes on is told again after this long.
inline constexpr Duration reminderInterval = 12h;

/// Stopping a job says that the trouble of its scheduled fires is known, and the past says nothing of the present.
bool isWatched(const Fire &fire);
void alarmOnOutcome(SchedulerState &state, const Fire &fire, RunState outcome);
/// Raises the alarms that come of time passing. Meant to be called every `watchInterval`.
void watchForAlarms(SchedulerState &state);
/// For a job that has been started or stopped, or has new alarm rules.
void restartDeadline(SchedulerState &state, JobEntry &job);

/// After a change of channels: trouble that somebody now hears of for the first time is told when it next shows.
void noteNewListeners(SchedulerState &state, const AlarmBook &before);

/// Each does nothing if the last alarm about this executor said the same.
void alarmExecutorDown(SchedulerState &state, Node &node, const QString &problem);
void alarmExecutorBack(SchedulerState &state, Node &node);

} // namespace carillon
