#include "stretch.h"

#include "calendar.h"
#include "timetext.h"

#include <QRegularExpression>

namespace carillon {

Result<Stretch> Stretch::parse(const QString &text, const TimeZone &zone, Instant now)
{
    static const QRegularExpression timeOfDay(R"(\A\d\d?:\d\d(:\d\d)?\z)");
    static const QRegularExpression seconds(R"((\A|[T ])\d\d?:\d\d:\d\d)");
    const QString trimmed = text.trimmed();
    const QDate today = zone.dayOf(now);
    const Result<Duration> age = parseDuration(trimmed);
    const bool isWholeDays = age && *age > 0ms && *age % 24h == 0ms;
    const Result<QDate> day = trimmed == "today" ? today
        : trimmed == "yesterday"                 ? today.addDays(-1)
        : isWholeDays                            ? today.addDays(-(*age / 24h))
                                                 : parseDay(trimmed);
    if (day)
        return Stretch{zone.startOf(*day), zone.startOf(day->addDays(1))};

    const auto on = [&](QDate date) {
        return zone.parseTime(formatDay(date) + (trimmed[1] == u':' ? u" 0"_s : u" "_s) + trimmed);
    };
    Result<Instant> from = age        ? Instant(std::chrono::floor<std::chrono::minutes>(now - *age))
        : trimmed.contains(timeOfDay) ? on(today)
                                      : zone.parseTime(trimmed);
    if (from && *from > now && trimmed.contains(timeOfDay))
        from = on(today.addDays(-1));
    return from ? Result<Stretch>(Stretch{*from, *from + (trimmed.contains(seconds) ? Duration(1s) : 1min)})
                : from.error();
}

} // namespace carillon
