#pragma once

#include <QtGlobal>

#include <cctz/civil_time.h>

#include <bitset>
#include <optional>

namespace carillon {

/// The calendar times that a cron expression matches, with no notion of a zone. Bit n of a mask stands for value n.
struct CronPattern
{
    static constexpr int firstYear = 1970;
    static constexpr int lastYear = 2199;
    static constexpr quint64 allDays = 0xFFFF'FFFE;
    static constexpr quint8 allWeekdays = 0x7F;

    enum class DayRule : quint8 { DayOfMonth, DayOfWeek, Either, Both };

    quint64 seconds = 0;
    quint64 minutes = 0;
    quint64 hours = 0;
    quint64 months = 0;
    std::bitset<lastYear - firstYear + 1> years;

    DayRule dayRule = DayRule::DayOfMonth;
    quint64 days = 0;
    quint32 daysBeforeLast = 0;         ///< L is bit 0, L-3 is bit 3.
    quint32 weekdaysNear = 0;           ///< 15W
    quint32 weekdaysNearBeforeLast = 0; ///< LW, L-3W
    quint8 weekdays = 0;                ///< Sunday is bit 0.
    quint8 weekOfMonth = 0;             ///< The 2 of MON#2; 0 for every week.
    bool lastWeekOfMonth = false;       ///< FRIL

    bool matchesDay(cctz::civil_day day) const;
    bool coversEveryHour() const { return hours == 0xFF'FFFF; }
    /// Whether it goes by the day of the week alone, and takes each of these in every week.
    bool coversWeekdays(quint8 wanted) const;
    std::optional<cctz::civil_second> firstFrom(cctz::civil_second start) const;

    /// How many of a matching day's times are at or before this time of day.
    int timesUpTo(cctz::civil_second time) const;
    /// The time with that number on a matching day, counting from 0.
    cctz::civil_second nthTime(cctz::civil_day day, int number) const;

    bool operator==(const CronPattern &) const = default;
};

} // namespace carillon
