#include "planbook.h"

namespace carillon {

void PlanBook::restore(Plans plans)
{
    m_calendars = byName(std::move(plans.calendars));
    for (const Freeze &freeze : plans.freezes) {
        m_freezes.emplace(freeze.id, freeze);
        m_unendedFreezes.insert(freeze.id);
    }
    for (const Backfill &backfill : plans.backfills)
        m_backfills.emplace(backfill.jobId, backfill);
}

void PlanBook::save(const Calendar &calendar)
{
    writes.calendars[calendar.name] = m_calendars[calendar.name] = calendar;
}

void PlanBook::removeCalendar(const QString &name)
{
    m_calendars.erase(name);
    writes.calendars[name].reset();
}

const Freeze *PlanBook::freezeOn(const JobSpec &job, Instant time) const
{
    const Freeze *longest = nullptr;
    for (const FreezeId id : m_unendedFreezes) {
        const Freeze &freeze = m_freezes.at(id);
        if (freeze.holdsAt(time) && (!longest || freeze.until > longest->until) && freeze.scope.contains(job))
            longest = &freeze;
    }
    return longest;
}

void PlanBook::save(const Freeze &freeze)
{
    writes.freezes[freeze.id] = m_freezes[freeze.id] = freeze;
    m_unendedFreezes.insert(freeze.id);
}

void PlanBook::setAsideEndedFreezes(Instant now)
{
    std::erase_if(m_unendedFreezes, [&](FreezeId id) { return m_freezes.at(id).until <= now; });
}

const Backfill *PlanBook::backfillOf(JobId job) const
{
    const auto backfill = m_backfills.find(job);
    return backfill == m_backfills.end() ? nullptr : &backfill->second;
}

void PlanBook::save(const Backfill &backfill)
{
    writes.backfills[backfill.id] = backfill;
    writes.groups.insert(backfill.groupId);
    if (backfill.isActive())
        m_backfills[backfill.jobId] = backfill;
    else
        m_backfills.erase(JobId(backfill.jobId));
}

} // namespace carillon
