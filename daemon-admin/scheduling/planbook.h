#pragma once

#include "planrecords.h"

namespace carillon {

/// Calendars, freezes and active backfills, in memory, and what this step has to store about them.
class PlanBook
{
public:
    void restore(Plans plans);

    const Calendars &calendars() const { return m_calendars; }
    void save(const Calendar &calendar);
    void removeCalendar(const QString &name);

    /// Also some that have ended.
    const std::map<FreezeId, Freeze> &freezes() const { return m_freezes; }
    /// Of those that hold the job then, the one that ends last.
    const Freeze *freezeOn(const JobSpec &job, Instant time) const;
    void save(const Freeze &freeze);
    /// Leaves those that have ended out of later searches.
    void setAsideEndedFreezes(Instant now);

    const std::unordered_map<JobId, Backfill> &backfills() const { return m_backfills; }
    const Backfill *backfillOf(JobId job) const;
    /// One that is no longer active leaves the memory.
    void save(const Backfill &backfill);

    PlanWrites writes;

private:
    Calendars m_calendars;
    std::map<FreezeId, Freeze> m_freezes;
    std::set<FreezeId> m_unendedFreezes;
    std::unordered_map<JobId, Backfill> m_backfills;
};

} // namespace carillon
