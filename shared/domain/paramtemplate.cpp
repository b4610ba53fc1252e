#include "paramtemplate.h"

#include "text.h"

#include <QDateTime>
#include <QRegularExpression>

namespace carillon {

namespace {

/// Other braces are left alone, since a parameter is often JSON.
const QRegularExpression &placeholders()
{
    static const QRegularExpression pattern(R"(\{\{\s*([A-Za-z]+)([^{}:]*)(?::([^{}]*))?\}\})");
    return pattern;
}

QDateTime localTimeOf(Instant time, const TimeZone &zone)
{
    const int offset = zone.rules().lookup(std::chrono::floor<std::chrono::seconds>(time)).offset;
    return QDateTime::fromMSecsSinceEpoch(toEpochMs(time), Qt::OffsetFromUTC, offset);
}

/// Days and months keep the time of day, so that yesterday is yesterday also after a clock change.
Instant onAnotherDay(Instant time, const TimeZone &zone, QDate day)
{
    const QTime clock = localTimeOf(time, zone).time();
    const cctz::civil_second local(day.year(), day.month(), day.day(), clock.hour(), clock.minute(), clock.second());
    return cctz::convert(local, zone.rules()) + Duration(clock.msec());
}

Result<Instant> shifted(Instant time, const TimeZone &zone, const QString &offsets)
{
    static const QRegularExpression term(R"(\G\s*([+-])\s*(\d{1,5})(mo|[ywdhms])\s*)");
    qsizetype understood = 0;
    for (const QRegularExpressionMatch &match : term.globalMatch(offsets)) {
        const int count = QString(match.captured(1) + match.captured(2)).toInt();
        const QString unit = match.captured(3);
        const QDate day = zone.dayOf(time);
        if (unit == "y" || unit == "mo")
            time = onAnotherDay(time, zone, day.addMonths(unit == "y" ? 12 * count : count));
        else if (unit == "w" || unit == "d")
            time = onAnotherDay(time, zone, day.addDays(unit == "w" ? 7 * count : count));
        else
            time += count * (unit == "h" ? Duration(1h) : unit == "m" ? Duration(1min) : Duration(1s));
        understood = match.capturedEnd();
    }
    if (understood < offsets.trimmed().size())
        return Error::invalid(
            Problem::tr("%1 is not an offset such as -1d; the units are y, mo, w, d, h, m and s").arg(quoted(offsets)));
    return time;
}

Result<QString> formatted(Instant time, const TimeZone &zone, const QString &format)
{
    // Qt would pass any other letter through, or take YYYY-MM-DD for a month between letters.
    static const QRegularExpression known(R"(\A(yyyy|yy|MM?|dd?|HH?|mm|ss|zzz|T|'[^']*'|[^A-Za-z'%])+\z)");
    const QDateTime local = localTimeOf(time, zone);
    if (format.isEmpty())
        return local.toString(Qt::ISODate);
    if (format == "unix" || format == "unixms")
        return QString::number(toEpochMs(time) / (format == "unix" ? 1000 : 1));
    if (!format.contains(known))
        return Error::invalid(
            Problem::tr("%1 is not a format such as yyyy-MM-dd HH:mm:ss, unix or unixms").arg(quoted(format)));
    return local.toString(format);
}

Result<QString> valueOf(const QRegularExpressionMatch &placeholder, const TemplateValues &values)
{
    const QString name = placeholder.captured(1);
    const QString argument = placeholder.captured(3).trimmed();
    if (name == "due") {
        const Result<Instant> time = shifted(values.due, values.zone, placeholder.captured(2));
        return time ? formatted(*time, values.zone, argument) : time.error();
    }
    if (name != "result" || !placeholder.captured(2).trimmed().isEmpty())
        return Error::invalid(
            Problem::tr("%1 is not a placeholder; there are due and result").arg(quoted(placeholder.captured())));
    if (!argument.isEmpty() && !values.resultsByParent.contains(argument))
        return Error::invalid(Problem::tr("%1 is not among the jobs that it waits for").arg(quoted(argument)));
    return argument.isEmpty() ? values.result : values.resultsByParent[argument];
}

} // namespace

Result<QString> expandTemplate(const QString &text, const TemplateValues &values)
{
    QString expanded;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &placeholder : placeholders().globalMatch(text)) {
        const Result<QString> value = valueOf(placeholder, values);
        if (!value)
            return value;
        expanded += text.sliced(copied, placeholder.capturedStart() - copied) + *value;
        copied = placeholder.capturedEnd();
    }
    return expanded + text.sliced(copied);
}

bool templateUsesResults(const QString &text)
{
    QRegularExpressionMatchIterator matches = placeholders().globalMatch(text);
    while (matches.hasNext()) {
        if (matches.next().captured(1) == "result")
            return true;
    }
    return false;
}

} // namespace carillon
