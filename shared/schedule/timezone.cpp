#include "timezone.h"

#include "text.h"
#include "timetext.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QTimeZone>

namespace carillon {

Result<TimeZone> TimeZone::named(const QString &name)
{
    // cctz opens the name as a path, and "localtime" would mean something else on each machine.
    static const QRegularExpression plainName(R"(\A[A-Z][\w+-]{0,30}(/[\w+-]{1,30}){0,2}\z)");
    TimeZone zone;
    if (!plainName.match(name).hasMatch() || !cctz::load_time_zone(name.toStdString(), &zone.m_rules))
        return Error::invalid(
            Problem::tr("unknown time zone %1; expected a name such as Europe/Berlin or UTC").arg(quoted(name)));
    return zone;
}

Result<TimeZone> TimeZone::system()
{
    static const Result<TimeZone> zone = named(QString::fromUtf8(QTimeZone::systemTimeZoneId()));
    if (!zone)
        return Error::invalid(Problem::tr("this machine's time zone has no name; give one, such as Europe/Berlin"));
    return zone;
}

QString TimeZone::name() const
{
    return QString::fromStdString(m_rules.name());
}

Result<Instant> TimeZone::parseTime(const QString &text) const
{
    static const QRegularExpression shape(
        R"(\A\s*(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[+-]\d\d(?::?\d\d)?)?)?\s*\z)");
    const QRegularExpressionMatch parts = shape.match(text);
    const QString timeOfDay = parts.hasCaptured(2) ? parts.captured(2) : u"00:00"_s;
    const QString offset = parts.hasCaptured(3) ? parts.captured(3) : u"Z"_s;
    const Result<Instant> stated = parseInstant(parts.captured(1) + u'T' + timeOfDay + offset);
    if (!stated)
        return Error::invalid(
            Problem::tr("%1 is not a time such as 2027-03-14 07:00 or 2027-03-14T07:00:00Z").arg(quoted(text)));
    if (parts.hasCaptured(3))
        return stated;

    const auto wholeSeconds = std::chrono::floor<std::chrono::seconds>(*stated);
    const auto local = m_rules.lookup(cctz::convert(wholeSeconds, cctz::utc_time_zone()));
    if (local.kind == cctz::time_zone::civil_lookup::SKIPPED)
        return Error::invalid(Problem::tr("%1 does not exist in %2: the clocks skip it").arg(quoted(text), name()));
    if (local.kind == cctz::time_zone::civil_lookup::REPEATED)
        return Error::invalid(
            Problem::tr("%1 comes twice in %2; add an offset, such as +01:00").arg(quoted(text), name()));
    return local.pre + (*stated - wholeSeconds);
}

QDate TimeZone::dayOf(Instant time) const
{
    const cctz::civil_second local = cctz::convert(std::chrono::floor<std::chrono::seconds>(time), m_rules);
    return {int(local.year()), local.month(), local.day()};
}

Instant TimeZone::startOf(QDate day) const
{
    return cctz::convert(cctz::civil_second(day.year(), day.month(), day.day()), m_rules);
}

Result<Instant> parseMoment(const QString &text, Instant now)
{
    if (const Result<Duration> age = parseDuration(text))
        return now - *age;
    const Result<TimeZone> zone = parseInstant(text) ? TimeZone() : TimeZone::system();
    return zone ? zone->parseTime(text) : zone.error();
}

} // namespace carillon
