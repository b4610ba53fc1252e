#include "cronpattern.h"

#include <bit>

namespace carillon {

namespace {

constexpr int sunday = 0;
constexpr int saturday = 6;

bool has(quint64 mask, int value)
{
    return value >= 0 && (mask >> value & 1U) != 0;
}

int countBelow(quint64 mask, int value)
{
    return std::popcount(mask & ((quint64(1) << value) - 1));
}

int nthValue(quint64 mask, int number)
{
    for (; number > 0; --number)
        mask &= mask - 1;
    return std::countr_zero(mask);
}

int weekdayOf(cctz::civil_day day)
{
    return (static_cast<int>(cctz::get_weekday(day)) + 1) % 7;
}

int lastDayOf(cctz::civil_month month)
{
    return (cctz::civil_day(month + 1) - 1).day();
}

/// The Monday to Friday nearest to a day, without leaving its month.
int nearestWeekday(cctz::civil_month month, int day, int lastDay)
{
    switch (weekdayOf(cctz::civil_day(month.year(), month.month(), day))) {
    case saturday:
        return day == 1 ? day + 2 : day - 1;
    case sunday:
        return day == lastDay ? day - 2 : day + 1;
    default:
        return day;
    }
}

bool matchesDayOfMonth(const CronPattern &pattern, cctz::civil_day day)
{
    if (has(pattern.days, day.day()))
        return true;
    const cctz::civil_month month(day);
    const int lastDay = lastDayOf(month);
    if (has(pattern.daysBeforeLast, lastDay - day.day()))
        return true;
    for (int named = std::max(day.day() - 2, 1); named <= std::min(day.day() + 2, lastDay); ++named) {
        const bool wantsWeekday =
            has(pattern.weekdaysNear, named) || has(pattern.weekdaysNearBeforeLast, lastDay - named);
        if (wantsWeekday && nearestWeekday(month, named, lastDay) == day.day())
            return true;
    }
    return false;
}

bool matchesDayOfWeek(const CronPattern &pattern, cctz::civil_day day)
{
    if (!has(pattern.weekdays, weekdayOf(day)))
        return false;
    if (pattern.lastWeekOfMonth)
        return day.day() + 7 > lastDayOf(cctz::civil_month(day));
    return pattern.weekOfMonth == 0 || pattern.weekOfMonth == (day.day() + 6) / 7;
}

} // namespace

bool CronPattern::matchesDay(cctz::civil_day day) const
{
    if (day.year() < firstYear || day.year() > lastYear || !years[day.year() - firstYear] || !has(months, day.month()))
        return false;
    switch (dayRule) {
    case DayRule::DayOfMonth:
        return matchesDayOfMonth(*this, day);
    case DayRule::DayOfWeek:
        return matchesDayOfWeek(*this, day);
    case DayRule::Either:
        return matchesDayOfMonth(*this, day) || matchesDayOfWeek(*this, day);
    case DayRule::Both:
        return matchesDayOfMonth(*this, day) && matchesDayOfWeek(*this, day);
    }
    Q_UNREACHABLE();
}

bool CronPattern::coversWeekdays(quint8 wanted) const
{
    const bool isByWeekday = dayRule == DayRule::DayOfWeek || (dayRule == DayRule::Both && days == allDays);
    return isByWeekday && weekOfMonth == 0 && !lastWeekOfMonth && (weekdays & wanted) == wanted;
}

std::optional<cctz::civil_second> CronPattern::firstFrom(cctz::civil_second start) const
{
    cctz::civil_day day(start);
    const int passed = start == cctz::civil_second(day) ? 0 : timesUpTo(start - 1);
    const int timesADay = std::popcount(hours) * std::popcount(minutes) * std::popcount(seconds);
    if (passed < timesADay && matchesDay(day))
        return nthTime(day, passed);

    for (++day; day.year() <= lastYear;) {
        if (day.year() < firstYear || !years[day.year() - firstYear])
            day = cctz::civil_year(day) + 1;
        else if (!has(months, day.month()))
            day = cctz::civil_month(day) + 1;
        else if (matchesDay(day))
            return nthTime(day, 0);
        else
            ++day;
    }
    return std::nullopt;
}

int CronPattern::timesUpTo(cctz::civil_second time) const
{
    const int timesAMinute = std::popcount(seconds);
    int count = countBelow(hours, time.hour()) * std::popcount(minutes) * timesAMinute;
    if (has(hours, time.hour())) {
        count += countBelow(minutes, time.minute()) * timesAMinute;
        if (has(minutes, time.minute()))
            count += countBelow(seconds, time.second() + 1);
    }
    return count;
}

cctz::civil_second CronPattern::nthTime(cctz::civil_day day, int number) const
{
    const int timesAMinute = std::popcount(seconds);
    const int timesAnHour = std::popcount(minutes) * timesAMinute;
    return cctz::civil_second(day.year(), day.month(), day.day(), nthValue(hours, number / timesAnHour),
                              nthValue(minutes, number % timesAnHour / timesAMinute),
                              nthValue(seconds, number % timesAMinute));
}

} // namespace carillon
