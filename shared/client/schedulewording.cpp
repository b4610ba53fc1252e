#include "schedulewording.h"

#include "cronformat.h"
#include "wording.h"

#include <QLocale>

namespace carillon {

namespace {

constexpr size_t mostListedTimes = 4;

QString clockText(int hour, int minute, int second = 0)
{
    return QTime(hour, minute, second).toString(second == 0 ? u"HH:mm" : u"HH:mm:ss");
}

/// A step that also holds from the end of the field round to its start.
std::optional<int> rhythmOf(quint64 mask, int size)
{
    const std::optional<int> step = stepOf(valuesIn(mask), 0, size - 1);
    return step && size % *step == 0 ? step : std::nullopt;
}

int firstOf(quint64 mask)
{
    return std::countr_zero(mask);
}

} // namespace

QString ScheduleWording::of(const Schedule &schedule)
{
    if (const auto *cron = std::get_if<CronSchedule>(&schedule)) {
        const Result<TimeZone> own = TimeZone::system();
        const bool isOwnZone = own && own->name().remove("Etc/") == cron->zone().name().remove("Etc/");
        return isOwnZone ? of(cron->pattern()) : tr("%1 (%2)").arg(of(cron->pattern()), cron->zone().name());
    }
    if (const auto *every = std::get_if<EverySchedule>(&schedule))
        return tr("Every %1").arg(Wording::span(every->period));
    if (const auto *delay = std::get_if<DelaySchedule>(&schedule))
        return tr("%1 after each end").arg(Wording::span(delay->pause));
    if (const auto *at = std::get_if<AtSchedule>(&schedule))
        return tr("Once, at %1").arg(Wording::time(at->time));
    return tr("Manual");
}

QString ScheduleWording::of(const CronPattern &pattern)
{
    QStringList parts{times(pattern), days(pattern)};
    if (const std::vector<int> months = valuesIn(pattern.months); months.size() < 12)
        parts.append(tr("in %1", "months").arg(listOf(months, [](int month) {
            return QLocale().standaloneMonthName(month, QLocale::ShortFormat);
        })));
    if (!pattern.years.all())
        parts.append(tr("in %1", "years").arg(listOf(yearsOf(pattern))));
    QString text = joined(parts);
    return text.replace(0, 1, text.front().toUpper());
}

QString ScheduleWording::times(const CronPattern &pattern)
{
    if (size_t(std::popcount(pattern.seconds)) * std::popcount(pattern.minutes) * std::popcount(pattern.hours)
        > mostListedTimes)
        return joined({withinTheHour(pattern), hours(pattern)});
    QStringList listed;
    for (const int hour : valuesIn(pattern.hours)) {
        for (const int minute : valuesIn(pattern.minutes)) {
            for (const int second : valuesIn(pattern.seconds))
                listed.append(clockText(hour, minute, second));
        }
    }
    return (days(pattern).isEmpty() ? tr("daily at %1") : tr("at %1")).arg(QLocale().createSeparatedList(listed));
}

QString ScheduleWording::withinTheHour(const CronPattern &pattern)
{
    QString seconds;
    const std::optional<int> everySeconds = rhythmOf(pattern.seconds, 60);
    if (everySeconds) {
        seconds = *everySeconds == 1 ? tr("every second") : tr("every %n second(s)", nullptr, *everySeconds);
        if (firstOf(pattern.seconds) > 0)
            seconds = tr("%1 from second %2").arg(seconds).arg(firstOf(pattern.seconds));
    } else if (pattern.seconds != 1) {
        seconds = tr("at second %1").arg(listOf(valuesIn(pattern.seconds)));
    }

    const std::optional<int> everyMinutes = rhythmOf(pattern.minutes, 60);
    if (everySeconds)
        return everyMinutes == 1 ? seconds
                                 : joined({seconds, tr("during minute %1").arg(listOf(valuesIn(pattern.minutes)))});
    QString minutes = (pattern.coversEveryHour() ? tr("hourly at minute %1") : tr("at minute %1"))
                          .arg(listOf(valuesIn(pattern.minutes)));
    if (everyMinutes) {
        minutes = *everyMinutes == 1 ? tr("every minute") : tr("every %n minute(s)", nullptr, *everyMinutes);
        if (firstOf(pattern.minutes) > 0)
            minutes = tr("%1 from minute %2").arg(minutes).arg(firstOf(pattern.minutes));
    }
    return joined({minutes, seconds});
}

QString ScheduleWording::hours(const CronPattern &pattern)
{
    if (pattern.coversEveryHour())
        return {};
    const std::vector<int> all = valuesIn(pattern.hours);
    if (all.back() - all.front() + 1 == std::ssize(all))
        return tr("from %1 to %2").arg(clockText(all.front(), 0), clockText(all.back(), 59));
    const std::optional<int> every = rhythmOf(pattern.hours, 24);
    if (every && all.front() == 0 && std::has_single_bit(pattern.minutes))
        return tr("every %n hour(s)", nullptr, *every);
    return tr("during hour %1").arg(listOf(all));
}

QString ScheduleWording::days(const CronPattern &pattern)
{
    const std::optional<CronPattern> simple = withOneDayRule(pattern);
    if (!simple) {
        const bool isEither = pattern.dayRule == CronPattern::DayRule::Either;
        return (isEither ? tr("%1 and also %2") : tr("%1, but only %2")).arg(daysOfMonth(pattern), daysOfWeek(pattern));
    }
    return simple->dayRule == CronPattern::DayRule::DayOfWeek ? daysOfWeek(*simple) : daysOfMonth(*simple);
}

QString ScheduleWording::daysOfMonth(const CronPattern &pattern)
{
    if (pattern.days == CronPattern::allDays)
        return {};
    QStringList parts;
    if (pattern.days != 0)
        parts.append(tr("on day %1 of the month").arg(listOf(valuesIn(pattern.days))));
    for (const int before : valuesIn(pattern.daysBeforeLast))
        parts.append(before == 0 ? tr("on the last day of the month")
                                 : tr("%n day(s) before the last of the month", nullptr, before));
    for (const int day : valuesIn(pattern.weekdaysNear))
        parts.append(tr("on the weekday nearest to day %1 of the month").arg(day));
    for (const int before : valuesIn(pattern.weekdaysNearBeforeLast)) {
        parts.append(before == 0
                         ? tr("on the last weekday of the month")
                         : tr("on the weekday nearest to %n day(s) before the last of the month", nullptr, before));
    }
    return QLocale().createSeparatedList(parts);
}

QString ScheduleWording::daysOfWeek(const CronPattern &pattern)
{
    const auto nameOf = [](int day) {
        return QLocale().standaloneDayName(day == 0 ? Qt::Sunday : day, QLocale::ShortFormat);
    };
    std::vector<int> weekdays = valuesIn(pattern.weekdays);
    if (weekdays.front() == 0 && weekdays.back() == Qt::Saturday) {
        weekdays.erase(weekdays.begin());
        weekdays.push_back(Qt::Sunday);
    }
    const QString names = listOf(weekdays, nameOf);
    if (pattern.lastWeekOfMonth)
        return tr("on the last %1 of the month").arg(names);
    const std::array forms{tr("on %1", "days of the week"),     tr("on the first %1 of the month"),
                           tr("on the second %1 of the month"), tr("on the third %1 of the month"),
                           tr("on the fourth %1 of the month"), tr("on the fifth %1 of the month")};
    return forms[pattern.weekOfMonth].arg(names);
}

QString ScheduleWording::listOf(const std::vector<int> &values, const std::function<QString(int)> &nameOf)
{
    const auto textOf = [&](int value) { return nameOf ? nameOf(value) : QString::number(value); };
    QStringList items;
    for (const auto &[first, last] : rangesOf(values))
        items.append(first == last ? textOf(first) : textOf(first) + u'–' + textOf(last));
    return QLocale().createSeparatedList(items);
}

QString ScheduleWording::joined(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(tr(", ", "between the parts of a schedule"));
}

} // namespace carillon
