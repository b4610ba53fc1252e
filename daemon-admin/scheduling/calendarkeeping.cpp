#include "calendarkeeping.h"

#include "auditing.h"
#include "planning.h"

namespace carillon {

namespace {

/// In order of id.
std::vector<JobEntry *> jobsOn(SchedulerState &state, const QString &calendar)
{
    return state.jobs.allThat(
        [&](const JobSpec &job) { return job.window.calendar && job.window.calendar->name == calendar; });
}

} // namespace

void storeCalendar(SchedulerState &state, const Actor &actor, const Calendar &calendar, ApplyTally &tally)
{
    const auto known = state.plans.calendars().find(calendar.name);
    const bool isNew = known == state.plans.calendars().end();
    const bool isChanged = isNew || known->second != calendar;
    ++(isNew ? tally.created : isChanged ? tally.updated : tally.unchanged);
    if (!isChanged)
        return;
    audit(state, actor,
          {.action = AuditAction::CalendarSaved,
           .object = calendar.name,
           .before = isNew ? JsonText() : fieldsOf(known->second),
           .after = fieldsOf(calendar)});

    const std::vector<JobEntry *> jobs = jobsOn(state, calendar.name);
    for (JobEntry *job : jobs)
        settleWhatIsOwed(state, *job);
    state.plans.save(calendar);
    for (JobEntry *job : jobs)
        state.plan(*job, state.horizon());
    state.announcePlans();
}

Result<Calendar> saveCalendar(SchedulerState &state, const Actor &actor, const Calendar &calendar)
{
    ApplyTally ignored;
    storeCalendar(state, actor, calendar, ignored);
    return calendar;
}

Result<> deleteCalendar(SchedulerState &state, const Actor &actor, const QString &name)
{
    const auto known = state.plans.calendars().find(name);
    if (known == state.plans.calendars().end())
        return Error{ErrorCode::NotFound, {}, "there is no calendar " + quoted(name)};
    if (const std::vector<JobEntry *> jobs = jobsOn(state, name); !jobs.empty())
        return Error{ErrorCode::Conflict, name,
                     "is the calendar of " + jobs.front()->spec().fullName() + "; remove it there first"};
    audit(state, actor, {.action = AuditAction::CalendarDeleted, .object = name, .before = fieldsOf(known->second)});
    state.plans.removeCalendar(name);
    state.announcePlans();
    return {};
}

Result<> checkCalendarOf(const SchedulerState &state, const JobSpec &job, const std::vector<Calendar> &coming)
{
    const std::optional<CalendarRule> &rule = job.window.calendar;
    if (!rule || state.plans.calendars().contains(rule->name)
        || std::ranges::contains(coming, rule->name, &Calendar::name))
        return {};
    return Error{ErrorCode::Invalid, "calendar.name", "there is no calendar " + quoted(rule->name)};
}

} // namespace carillon
