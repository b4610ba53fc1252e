#include "calendar.h"

#include "text.h"

#include <QRegularExpression>

namespace carillon {

Calendars byName(std::vector<Calendar> calendars)
{
    Calendars named;
    for (Calendar &calendar : calendars)
        named.emplace(QString(calendar.name), std::move(calendar));
    return named;
}

QString formatDay(QDate day)
{
    return day.toString(Qt::ISODate);
}

Result<QDate> parseDay(const QString &text)
{
    static const QRegularExpression shape(
        uR"(\A\s*(?|(\d{4})[-/.](\d\d?)[-/.](\d\d?)|(\d{4})年(\d\d?)月(\d\d?)日|(\d{4})(\d\d)(\d\d))\s*\z)"_s);
    const QRegularExpressionMatch parts = shape.match(text);
    const QDate day(parts.captured(1).toInt(), parts.captured(2).toInt(), parts.captured(3).toInt());
    if (!day.isValid() || day.year() < 1970 || day.year() > 2199)
        return Error::invalid(
            Problem::tr("%1 is not a date such as 2027-03-14, with the year first").arg(quoted(text)));
    return day;
}

} // namespace carillon
