#include "timetable.h"

#include <QCryptographicHash>
#include <QtEndian>

#include <ranges>

namespace carillon {

namespace {

/// A calendar that leaves out this many days in a row leaves out all.
constexpr int mostSkippedDays = 4000;

} // namespace

Timetable::Timetable(const Schedule &schedule, const Window &window, const Calendars &calendars)
    : m_schedule(schedule)
    , m_window(window)
{
    if (const auto found = window.calendar ? calendars.find(window.calendar->name) : calendars.end();
        found != calendars.end())
        m_calendar = &found->second;
}

TimeZone Timetable::zone() const
{
    const auto *cron = std::get_if<CronSchedule>(&m_schedule);
    return cron ? cron->zone() : m_window.zone.value_or(TimeZone());
}

std::optional<Instant> Timetable::end() const
{
    return m_window.endDate ? std::optional(zone().startOf(m_window.endDate->addDays(1))) : std::nullopt;
}

bool Timetable::isWithinDates(Instant due) const
{
    return (!m_window.startDate || due >= zone().startOf(*m_window.startDate)) && (!m_window.endDate || due < *end());
}

bool Timetable::isOnCalendar(Instant due) const
{
    if (!m_calendar)
        return true;
    const QDate day = zone().dayOf(due);
    const CalendarDays days = m_window.calendar->days;
    if (days == CalendarDays::Workdays || days == CalendarDays::DaysOff)
        return m_calendar->isWorkday(day) == (days == CalendarDays::Workdays);
    return m_calendar->isHoliday(day) == (days == CalendarDays::Holidays);
}

/// Whoever writes MON-FRI for a job that runs on workdays means a Saturday that is worked too.
std::optional<Schedule> Timetable::scheduleOfExtraWorkdays() const
{
    const auto *cron = std::get_if<CronSchedule>(&m_schedule);
    if (!cron || !m_calendar || m_window.calendar->days != CalendarDays::Workdays)
        return std::nullopt;
    quint8 workingWeek = 0;
    for (const Weekday day : allValuesOf<Weekday>())
        workingWeek |= m_calendar->isWeekend(day) ? 0 : 1 << (int(day) + 1) % 7;
    return cron->pattern().coversWeekdays(workingWeek) ? std::optional<Schedule>(cron->onEveryDay()) : std::nullopt;
}

std::optional<Instant> Timetable::nextOnExtraWorkday(Instant after) const
{
    const std::optional<Schedule> daily = scheduleOfExtraWorkdays();
    if (!daily)
        return std::nullopt;
    const std::vector<QDate> &days = m_calendar->workdays;
    for (const QDate day : std::ranges::subrange(std::ranges::lower_bound(days, zone().dayOf(after)), days.end())) {
        const std::optional<Instant> due = carillon::nextDue(*daily, {}, std::max(after, zone().startOf(day) - 1ms));
        if (due && zone().dayOf(*due) == day)
            return due;
    }
    return std::nullopt;
}

std::optional<Instant> Timetable::nextDue(Instant anchor, Instant after) const
{
    if (m_window.startDate) {
        const Instant start = zone().startOf(*m_window.startDate);
        after = std::max(after, start - 1ms);
        if (const auto *delay = std::get_if<DelaySchedule>(&m_schedule))
            anchor = std::max(anchor, start - delay->pause);
    }
    std::optional<Instant> due = carillon::nextDue(m_schedule, anchor, after);
    if (const std::optional<Instant> extra = nextOnExtraWorkday(after); extra && (!due || *extra < *due))
        due = extra;
    return due && m_window.endDate && *due >= *end() ? std::nullopt : due;
}

std::optional<Instant> Timetable::nextFire(Instant anchor, Instant after) const
{
    for (int skipped = 0; skipped < mostSkippedDays; ++skipped) {
        const std::optional<Instant> due = nextDue(anchor, after);
        if (!due || isOnCalendar(*due))
            return due;
        after = zone().startOf(zone().dayOf(*due).addDays(1)) - 1ms;
    }
    return std::nullopt;
}

Timetable::Split Timetable::split(Instant first, Instant limit) const
{
    if (m_window.endDate)
        limit = std::max(first, std::min(limit, *end() - 1ms));
    if (!m_calendar)
        return {dueRange(m_schedule, first, limit)};

    const std::optional<Schedule> daily = scheduleOfExtraWorkdays();
    const bool repeats = !std::holds_alternative<DelaySchedule>(m_schedule);
    Split all;
    for (std::optional<Instant> due = first; due && *due <= limit;) {
        const QDate day = zone().dayOf(*due);
        const DueRange ofDay = dueRange(daily && m_calendar->isExtraWorkday(day) ? *daily : m_schedule, *due,
                                        std::max(*due, std::min(limit, zone().startOf(day.addDays(1)) - 1ms)));
        std::optional<DueRange> &range = isOnCalendar(*due) ? all.fires : all.skips;
        range = range ? DueRange{range->first, ofDay.last, range->count + ofDay.count} : ofDay;
        due = repeats ? nextDue(first, ofDay.last) : std::nullopt;
    }
    return all;
}

std::optional<DueRange> Timetable::firesBetween(Instant anchor, Instant after, Instant limit) const
{
    const std::optional<Instant> first = nextFire(anchor, after);
    return first && *first <= limit ? split(*first, limit).fires : std::nullopt;
}

Duration jitterOffset(const QString &name, Duration jitter)
{
    // Not qHash, which may differ between admins and versions.
    const QByteArray hash = QCryptographicHash::hash(name.toUtf8(), QCryptographicHash::Sha1);
    return Duration(qFromBigEndian<quint64>(hash.constData()) % quint64(std::max<qint64>(jitter.count(), 1)));
}

} // namespace carillon
