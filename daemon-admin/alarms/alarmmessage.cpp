#include "alarmmessage.h"

#include "alarmwording.h"

namespace carillon {

namespace {

/// For the line that counts what a digest leaves out.
constexpr qsizetype roomForRemainder = 160;

qsizetype bytesOf(const QString &text)
{
    return text.toUtf8().size() + 1;
}

QString inFull(const ToldAlarm &alarm, qsizetype logLines, qsizetype longestText)
{
    QStringList lines = AlarmWording::facts(alarm.event, longestText);
    if (!alarm.link.isEmpty())
        lines.append(alarm.link);
    if (logLines > 0)
        lines.append(AlarmWording::logHeading());
    for (const QString &line : alarm.log.last(logLines))
        lines.append("| " + line);
    return lines.join(u'\n');
}

/// As much as fits, or nothing.
QString details(const ToldAlarm &alarm, qsizetype room, const TextLimits &limits)
{
    for (const qsizetype longestText : {1000, 200, 40}) {
        const qsizetype fewestLogLines = longestText > 40 ? std::min<qsizetype>(alarm.log.size(), 2) : 0;
        for (qsizetype logLines = alarm.log.size(); logLines >= fewestLogLines; --logLines) {
            if (QString text = limits.escape(inFull(alarm, logLines, longestText)); bytesOf(text) <= room)
                return text;
        }
    }
    return {};
}

QString inBrief(const ToldAlarm &alarm)
{
    QStringList parts{"- " + AlarmWording::headline(alarm.event), AlarmWording::cause(alarm.event, 80), alarm.link};
    parts.removeAll(QString());
    return parts.join(u" — ");
}

QString digestBody(const std::vector<ToldAlarm> &alarms, qsizetype room, const TextLimits &limits)
{
    room -= roomForRemainder;
    // Where room is short, the names of many tell more than the logs of a few.
    const qsizetype roomForEach = room / qsizetype(std::min(alarms.size(), 2 * AlarmMessage::mostInFull));
    QStringList blocks;
    for (const ToldAlarm &alarm : alarms) {
        const QString headline = limits.escape(AlarmWording::headline(alarm.event));
        const bool isAmongFirst = std::cmp_less(blocks.size(), AlarmMessage::mostInFull);
        const qsizetype share = blocks.isEmpty() ? std::max(roomForEach, room / 2) : std::min(roomForEach, room);
        const QString full = isAmongFirst ? details(alarm, share - bytesOf(headline) - 2, limits) : QString();
        const QString block = full.isEmpty() ? limits.escape(inBrief(alarm)) : u'\n' + headline + u'\n' + full + u'\n';
        room -= bytesOf(block);
        if (room < 0)
            break;
        blocks.append(block);
    }
    if (const qsizetype left = std::ssize(alarms) - blocks.size(); left > 0)
        blocks.append(AlarmWording::remainder(int(left)));
    return blocks.join(u'\n').replace("\n\n\n"_L1, "\n\n"_L1).trimmed();
}

} // namespace

AlarmMessage AlarmMessage::compose(const std::vector<ToldAlarm> &alarms, const TextLimits &limits)
{
    std::map<AlarmKind, int> counts;
    for (const ToldAlarm &alarm : alarms)
        ++counts[alarm.event.kind];
    const bool isDigest = alarms.size() > 1;
    // A chat robot can be set to take only messages with a keyword, so each has this one.
    const QString title = limits.escape(
        "[Carillon] "
        + shortened(isDigest ? AlarmWording::digestHeadline(counts) : AlarmWording::headline(alarms.front().event),
                    250));
    const qsizetype room = limits.bytes - bytesOf(title);
    return {title, isDigest ? digestBody(alarms, room, limits) : details(alarms.front(), room, limits)};
}

} // namespace carillon
