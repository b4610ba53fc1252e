#include "stretch.h"

#include "calendar.h"
#include "timetext.h"

#include <QRegularExpression>

namespace carillon {

Result<Stretch> Stretch::parse(const QString &typed, const TimeZone &zone, Instant now)
{
    static const QRegularExpression timeOfDay(R"(\A\d\d?:\d\d(:\d\d)?\z)");
    static const QRegularExpression seconds(R"((\A|[T ])\d\d?:\d\d:\d\d)");
    const QString text = typed.trimmed();
    const QDate today = zone.dayOf(now);
    const Result<Duration> age = parseDuration(text);
    const bool isWholeDays = age && *age > 0ms && *age % 24h == 0ms;
    const Result<QDate> day = text == "today" ? today
        : text == "yesterday"                 ? today.addDays(-1)
        : isWholeDays                         ? today.addDays(-(*age / 24h))
                                              : parseDay(text);
    if (day)
        return Stretch{zone.startOf(*day), zone.startOf(day->addDays(1))};

    const auto on = [&](QDate date) {
        return zone.parseTime(formatDay(date) + (text[1] == u':' ? u" 0"_s : u" "_s) + text);
    };
    Result<Instant> from = age     ? Instant(std::chrono::floor<std::chrono::minutes>(now - *age))
        : text.contains(timeOfDay) ? on(today)
                                   : zone.parseTime(text);
    if (from && *from > now && text.contains(timeOfDay))
        from = on(today.addDays(-1));
    return from ? Result<Stretch>(Stretch{*from, *from + (text.contains(seconds) ? Duration(1s) : 1min)})
                : from.error();
}

} // namespace carillon
