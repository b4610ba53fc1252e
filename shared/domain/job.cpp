#include "job.h"

namespace carillon {

namespace {

QStringList fullNamesOf(const QStringList &jobs, const QString &group)
{
    QStringList names;
    for (const QString &job : jobs)
        names.append(job.contains(u'/') ? job : group + u'/' + job);
    return names;
}

} // namespace

bool Dependency::isMetBy(RunState outcome) const
{
    if (on == ParentOutcome::Either)
        return true;
    return outcome != RunState::Skipped && (outcome == RunState::Succeeded) == (on == ParentOutcome::Success);
}

QString JobSpec::fullName() const
{
    return group + u'/' + name;
}

QStringList JobSpec::fullNamesOfChildren() const
{
    return fullNamesOf(children, group);
}

QStringList JobSpec::fullNamesOfParents() const
{
    return fullNamesOf(after.jobs, group);
}

std::optional<TimeZone> JobSpec::zone() const
{
    const auto *cron = std::get_if<CronSchedule>(&schedule);
    return cron ? cron->zone() : window.zone;
}

JobSpec JobSpec::brief() const
{
    JobSpec spec = *this;
    if (spec.script)
        spec.script->source.clear();
    spec.param.clear();
    spec.env.clear();
    return spec;
}

std::optional<Instant> Job::fireAfter(Instant time, const Calendars &calendars) const
{
    if (!nextFire || *nextFire > time)
        return nextFire;
    // A delay counts from the end of that fire, which is not known here.
    if (std::holds_alternative<DelaySchedule>(spec.schedule))
        return std::nullopt;
    const Duration offset = spec.jitterOffset();
    const std::optional<Instant> due = spec.timetable(calendars).nextFire(*nextFire - offset, time - offset);
    return due ? std::optional(*due + offset) : std::nullopt;
}

} // namespace carillon
