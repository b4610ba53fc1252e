#pragma once

#include "requests.h"
#include "schedulerstate.h"

namespace carillon {

// Changes to calendars, which only an administrator makes. They must have passed `checkAndTidy`.

/// What its jobs owe by the calendar as it was is accounted for first.
void storeCalendar(SchedulerState &state, const Actor &actor, const Calendar &calendar, ApplyTally &tally);
Result<Calendar> saveCalendar(SchedulerState &state, const Actor &actor, const Calendar &calendar);
Result<> deleteCalendar(SchedulerState &state, const Actor &actor, const QString &name);

/// Whether the job's calendar exists, or is among those that come with it.
Result<> checkCalendarOf(const SchedulerState &state, const JobSpec &job, const std::vector<Calendar> &coming = {});

} // namespace carillon
