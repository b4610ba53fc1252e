#pragma once

#include "result.h"

#include <QDate>

#include <map>

namespace carillon {

enum class Weekday { Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday };
template<>
inline constexpr auto enumNames<Weekday> =
    std::to_array<const char *>({"mon", "tue", "wed", "thu", "fri", "sat", "sun"});

/// Which days are worked. Both lists are sorted, and no day is in both.
struct Calendar
{
    QString name;
    std::vector<QDate> holidays;
    std::vector<QDate> workdays; ///< Although they fall on a weekend.
    std::vector<Weekday> weekend{Weekday::Saturday, Weekday::Sunday};

    bool isHoliday(QDate day) const { return std::ranges::binary_search(holidays, day); }
    bool isExtraWorkday(QDate day) const { return std::ranges::binary_search(workdays, day); }
    bool isWeekend(Weekday day) const { return std::ranges::contains(weekend, day); }
    bool isWorkday(QDate day) const
    {
        return isExtraWorkday(day) || (!isHoliday(day) && !isWeekend(Weekday(day.dayOfWeek() - 1)));
    }
    bool operator==(const Calendar &) const = default;
};

/// By name.
using Calendars = std::map<QString, Calendar>;
Calendars byName(std::vector<Calendar> calendars);

inline constexpr size_t mostCalendarDays = 20'000;

enum class CalendarDays { Workdays, DaysOff, Holidays, NotHolidays };
template<>
inline constexpr auto enumNames<CalendarDays> =
    std::to_array<const char *>({"workdays", "days-off", "holidays", "not-holidays"});

/// The days on which a job runs.
struct CalendarRule
{
    QString name;
    CalendarDays days = CalendarDays::Workdays;

    bool operator==(const CalendarRule &) const = default;
};

QString formatDay(QDate day);
/// Year, month and day, in that order.
Result<QDate> parseDay(const QString &text);

} // namespace carillon
