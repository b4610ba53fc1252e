#pragma once

#include "calendar.h"
#include "schedule.h"

namespace carillon {

/// What narrows and shifts a job's schedule.
struct Window
{
    std::optional<CalendarRule> calendar;
    std::optional<QDate> startDate;
    std::optional<QDate> endDate; ///< The last day
    Duration jitter{};
    std::optional<TimeZone> zone; ///< For a job that has no cron to take it from.

    bool operator==(const Window &) const = default;
};

/// A schedule within its window. It borrows all that it is made of.
///
/// A due time on a day that the calendar leaves out is still one, and is skipped; the others are fires. Outside the
/// dates there are none.
class Timetable
{
public:
    struct Split
    {
        std::optional<DueRange> fires;
        std::optional<DueRange> skips;
    };

    Timetable(const Schedule &schedule, const Window &window, const Calendars &calendars);

    TimeZone zone() const;
    bool isWithinDates(Instant due) const;
    bool isOnCalendar(Instant due) const;

    /// Only `every` and `delay` use the anchor.
    std::optional<Instant> nextDue(Instant anchor, Instant after) const;
    std::optional<Instant> nextFire(Instant anchor, Instant after) const;
    /// The due time `first` and those that follow it up to `limit`.
    Split split(Instant first, Instant limit) const;
    /// The fires after one time and up to another.
    std::optional<DueRange> firesBetween(Instant anchor, Instant after, Instant limit) const;

private:
    std::optional<Schedule> scheduleOfExtraWorkdays() const;
    std::optional<Instant> nextOnExtraWorkday(Instant after) const;
    std::optional<Instant> end() const;

    const Schedule &m_schedule;
    const Window &m_window;
    const Calendar *m_calendar = nullptr;
};

/// Below `jitter`, and always the same for this name.
Duration jitterOffset(const QString &name, Duration jitter);

} // namespace carillon
