#include "records.h"

namespace carillon {

std::optional<Instant> JobRecord::nextDueAfter(Instant after, const Calendars &calendars) const
{
    if (!enabled || deleted || !anchor)
        return std::nullopt;
    return revision->spec.timetable(calendars).nextDue(*anchor, std::max(after, accountedUntil));
}

std::optional<Instant> JobRecord::nextFireAfter(Instant after, const Calendars &calendars) const
{
    const std::optional<Instant> due = nextDueAfter(after, calendars);
    return due && revision->spec.window.calendar ? revision->spec.timetable(calendars).nextFire(*anchor, *due - 1ms)
                                                 : due;
}

Job JobRecord::toJob(Instant now, const Calendars &calendars) const
{
    const Duration offset = revision->spec.jitterOffset();
    const std::optional<Instant> due = nextFireAfter(now - offset, calendars);
    return {id,
            revision->spec,
            enabled,
            version,
            revision->number,
            due ? std::optional(*due + offset) : std::nullopt,
            trouble,
            firedElsewhereUntil.has_value()};
}

bool WriteSet::changesAccess() const
{
    return !groups.empty() || !removedGroups.empty() || !users.empty() || !removedUsers.empty() || !tokens.empty()
        || !removedTokens.empty();
}

FeedEntry WriteSet::feedEntry() const
{
    struct Ids
    {
        bool isGroupChanged = false;
        std::vector<qint64> jobs;
        std::vector<qint64> runs;
        bool hasAlarms = false;
        bool hasPlans = false;
    };
    std::map<GroupId, Ids> byGroup;
    for (const GroupId group : changedGroups)
        byGroup[group].isGroupChanged = true;
    for (const auto &[group, job] : jobsThatLeft)
        byGroup[group].jobs.push_back(job.value);
    for (const auto *jobs : {&newJobs, &changedJobs}) {
        for (const JobRecord *job : *jobs)
            byGroup[job->group].jobs.push_back(job->id.value);
    }
    for (const auto *runs : {&newRuns, &movedRuns, &advancedRuns}) {
        for (const Run *run : *runs)
            byGroup[run->group].runs.push_back(run->id.value);
    }

    for (const auto &[run, group] : removedRuns)
        byGroup[group].runs.push_back(run.value);

    for (const GroupId group : alarms.groups)
        byGroup[group].hasAlarms = true;
    for (const GroupId group : plans.groups)
        byGroup[group].hasPlans = true;

    FeedEntry entry{.isAudited = !auditEntries.empty(), .changesAccess = changesAccess()};
    for (const auto &[group, ids] : byGroup)
        entry.parts.push_back(
            {group, ids.isGroupChanged, IdSet::of(ids.jobs), IdSet::of(ids.runs), ids.hasAlarms, ids.hasPlans});
    return entry;
}

} // namespace carillon
