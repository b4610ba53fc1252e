#pragma once

#include "calendar.h"

namespace carillon {

/// The days in a list of dates or an iCalendar file, sorted.
struct CalendarFile
{
    /// A repeating event is followed for ten years from `today`. The path "-" is standard input.
    static Result<CalendarFile> read(const QString &path, QDate today);
    /// One date or range a line, each perhaps with a name after it. An error's subject is "line N".
    static Result<CalendarFile> ofList(const QStringList &lines);

    std::vector<QDate> days;
    /// Chinese calendars list the weekend days that are worked among the holidays, and mark them with 班.
    std::vector<QDate> daysMarkedAsWorked;
};

/// Each file replaces the days of its kind, unless it is to add to them. A day that changes its kind leaves the other.
void takeDays(Calendar &calendar, const std::optional<CalendarFile> &holidays,
              const std::optional<CalendarFile> &workdays, bool adds);

/// As `ofList` reads them, with days in a row as one range.
QString listOfDays(const std::vector<QDate> &days);

} // namespace carillon
