#include "cronschedule.h"

#include "cronparser.h"

namespace carillon {

namespace {

using Second = std::chrono::sys_seconds;

Second secondOf(Instant instant)
{
    return std::chrono::floor<std::chrono::seconds>(instant);
}

/// When the zone's offset next changes.
Second nextClockChange(const cctz::time_zone &zone, Second after)
{
    cctz::time_zone::civil_transition change;
    if (!zone.next_transition(after, &change))
        return Second::max();
    return zone.lookup(change.to).trans;
}

} // namespace

CronSchedule::CronSchedule(const QString &expression, const CronPattern &pattern, const TimeZone &zone)
    : m_expression(expression)
    , m_pattern(pattern)
    , m_zone(zone)
{}

Result<CronSchedule> CronSchedule::parse(const QString &expression, const TimeZone &zone)
{
    const Result<CronPattern> pattern = parseCron(expression);
    if (!pattern)
        return pattern.error();
    return CronSchedule(expression.simplified(), *pattern, zone);
}

std::optional<Instant> CronSchedule::nextAfter(Instant after) const
{
    const cctz::time_zone &zone = m_zone.rules();
    // Each turn searches one stretch of constant offset.
    for (Second start = secondOf(after) + 1s;;) {
        const cctz::civil_second localStart = cctz::convert(start, zone);
        cctz::civil_second searchFrom = localStart;
        if (!m_pattern.coversEveryHour()) {
            // Going on from the highest time that the clocks have shown takes in a gap and leaves out a second pass.
            const auto passes = zone.lookup(localStart);
            const bool isSecondPass = passes.kind == cctz::time_zone::civil_lookup::REPEATED && start >= passes.trans;
            searchFrom = cctz::convert((isSecondPass ? passes.trans : start) - 1s, zone) + 1;
        }

        const std::optional<cctz::civil_second> local = m_pattern.firstFrom(searchFrom);
        const Second change = nextClockChange(zone, start);
        if (local) {
            const Second due = std::max(start, start + std::chrono::seconds(*local - localStart));
            if (due < change)
                return due;
        } else if (change > start + 24h) {
            return std::nullopt;
        }
        start = change;
    }
}

DueRange CronSchedule::rangeFrom(Instant first, Instant limit) const
{
    const cctz::time_zone &zone = m_zone.rules();
    DueRange range{first, first, 0};
    for (std::optional<Instant> due = first; due && *due <= limit; due = nextAfter(range.last)) {
        ++range.count;
        range.last = *due;

        const Second start = secondOf(*due);
        const cctz::civil_second local = cctz::convert(start, zone);
        const cctz::civil_day day(local);
        const Second end = std::min(secondOf(limit), nextClockChange(zone, start) - 1s);
        const cctz::civil_second localEnd = std::min(local + (end - start).count(), cctz::civil_second(day + 1) - 1);
        const int timesToEnd = m_pattern.timesUpTo(localEnd);
        const int restOfDay = m_pattern.matchesDay(day) ? timesToEnd - m_pattern.timesUpTo(local) : 0;
        if (restOfDay > 0) {
            range.count += restOfDay;
            range.last += std::chrono::seconds(m_pattern.nthTime(day, timesToEnd - 1) - local);
        }
    }
    return range;
}

CronSchedule CronSchedule::onEveryDay() const
{
    CronSchedule daily = *this;
    daily.m_pattern.dayRule = CronPattern::DayRule::DayOfMonth;
    daily.m_pattern.days = CronPattern::allDays;
    return daily;
}

} // namespace carillon
