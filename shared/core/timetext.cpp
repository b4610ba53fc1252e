#include "timetext.h"

#include "text.h"

#include <QDateTime>
#include <QRegularExpression>

namespace carillon {

namespace {

struct Unit
{
    QStringView symbol;
    QStringView word;
    QStringView abbreviation;
    Duration length;
};

constexpr std::array units{Unit{u"d", u"day", u"day", 24h}, Unit{u"h", u"hour", u"hr", 1h},
                           Unit{u"m", u"minute", u"min", 1min}, Unit{u"s", u"second", u"sec", 1s},
                           Unit{u"ms", u"millisecond", u"msec", 1ms}};

constexpr Duration longestDuration = 24h * 3650;

std::optional<Duration> lengthOfUnit(QStringView name)
{
    const QStringView singular = name.endsWith(u's') ? name.chopped(1) : name;
    for (const Unit &unit : units) {
        if (name == unit.symbol || singular == unit.word || singular == unit.abbreviation)
            return unit.length;
    }
    return std::nullopt;
}

} // namespace

QString formatInstant(Instant instant)
{
    const qint64 epochMs = toEpochMs(instant);
    return QDateTime::fromMSecsSinceEpoch(epochMs, Qt::UTC).toString(epochMs % 1000 ? Qt::ISODateWithMs : Qt::ISODate);
}

Result<Instant> parseInstant(const QString &text)
{
    const QDateTime time = QDateTime::fromString(text, Qt::ISODateWithMs);
    if (!time.isValid() || time.timeSpec() == Qt::LocalTime)
        return Error::invalid(quoted(text) + " is not a time with an offset, such as 2027-03-14T07:00:00Z");
    return fromEpochMs(time.toMSecsSinceEpoch());
}

QString formatDuration(Duration duration)
{
    QString text;
    for (const Unit &unit : units) {
        if (duration >= unit.length)
            text.append(QString::number(duration / unit.length)).append(unit.symbol);
        duration %= unit.length;
    }
    return text.isEmpty() ? u"0s"_s : text;
}

Result<Duration> parseDuration(const QString &text)
{
    static const QRegularExpression term(R"(\G\s*(\d{1,12}(?:\.\d{1,6})?)\s*([a-z]+)\s*)");
    if (text == "0")
        return 0ms;

    double milliseconds = 0;
    qsizetype understood = 0;
    for (const QRegularExpressionMatch &match : term.globalMatch(text)) {
        const std::optional<Duration> unit = lengthOfUnit(match.capturedView(2));
        if (!unit)
            break;
        milliseconds += match.capturedView(1).toDouble() * double(unit->count());
        understood = match.capturedEnd();
    }
    if (text.isEmpty() || understood < text.size())
        return Error::invalid(
            Problem::tr("%1 is not a duration; give a unit (ms, s, m, h or d), as in 30s or 1h30m").arg(quoted(text)));
    if (milliseconds > double(longestDuration.count()))
        return Error::invalid(
            Problem::tr("%1 is longer than the limit of %2").arg(quoted(text), formatDuration(longestDuration)));
    return Duration(qRound64(milliseconds));
}

} // namespace carillon
