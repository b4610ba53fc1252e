#include "alarmwording.h"

#include "wording.h"

#include <QDateTime>

namespace carillon {

namespace {

/// With its offset, because the reader's zone is not known.
QString timeWithZone(Instant instant)
{
    const QDateTime local = QDateTime::fromMSecsSinceEpoch(toEpochMs(instant));
    return local.toOffsetFromUtc(local.offsetFromUtc()).toString(u"yyyy-MM-dd HH:mm:ss t");
}

} // namespace

QString AlarmWording::kind(AlarmKind kind)
{
    const std::array words{tr("Failed"),    tr("Timed out"),        tr("Lost"),
                           tr("Missed"),    tr("Running too long"), tr("No success in time"),
                           tr("Recovered"), tr("Executor down"),    tr("Executor back"),
                           tr("Test")};
    static_assert(words.size() == enumNames<AlarmKind>.size());
    return words[size_t(kind)];
}

QString AlarmWording::state(AlarmState state)
{
    return std::array{tr("Waiting"), tr("Sent"), tr("Silenced"), tr("Undelivered")}.at(size_t(state));
}

QString AlarmWording::subject(const AlarmEvent &event)
{
    return event.jobId || event.executor.isEmpty() ? event.job : u"%1 (%2)"_s.arg(event.executor, event.group);
}

QString AlarmWording::headline(const AlarmEvent &event)
{
    return event.kind == AlarmKind::Test ? tr("This is a test of an alarm channel")
                                         : tr("%1: %2").arg(kind(event.kind), subject(event));
}

QString AlarmWording::cause(const AlarmEvent &event, qsizetype longestMessage)
{
    QStringList parts;
    if (event.dueCount > 1)
        parts.append(tr("%n due time(s)", nullptr, int(std::min<qint64>(event.dueCount, INT_MAX))));
    if (event.kind == AlarmKind::TooLong || (event.kind == AlarmKind::TimedOut && event.limit > 0ms))
        parts.append(tr("not done after %1").arg(Wording::span(event.limit)));
    else if (event.kind == AlarmKind::NoSuccess)
        parts.append(tr("no success by %1").arg(timeWithZone(event.deadline.value_or(event.at))));
    else if (event.kind == AlarmKind::ExecutorDown && event.message.isEmpty())
        parts.append(tr("no heartbeat for %1").arg(Wording::span(event.limit)));
    if (event.reason)
        parts.append(Wording::reason(*event.reason));
    if (!event.message.isEmpty())
        parts.append(printable(shortened(event.message, longestMessage)));
    return parts.join(": ");
}

QStringList AlarmWording::facts(const AlarmEvent &event, qsizetype longestText)
{
    QStringList lines;
    const auto add = [&lines](const QString &name, const QString &value) {
        if (!value.isEmpty())
            lines.append(tr("%1: %2").arg(name, value));
    };
    add(tr("Title"), shortened(event.title, longestText));
    add(tr("Cause"), cause(event, longestText));
    add(tr("Time"), timeWithZone(event.at));
    if (event.run) {
        add(tr("Due"), timeWithZone(event.due.value_or(event.at)));
        add(tr("Run"),
            event.attempt > 1 ? tr("%1, attempt %2").arg(event.run->text()).arg(event.attempt) : event.run->text());
        add(tr("Executor"), shortened(event.executor, longestText));
    }
    return lines;
}

QString AlarmWording::digestHeadline(const std::map<AlarmKind, int> &counts)
{
    int total = 0;
    QStringList parts;
    for (const auto &[which, count] : counts) {
        total += count;
        parts.append(u"%1 %2"_s.arg(kind(which)).arg(count));
    }
    return tr("%1: %2").arg(tr("%n alarm(s)", nullptr, total), parts.join(", "));
}

QString AlarmWording::logHeading()
{
    return tr("End of the log:");
}

QString AlarmWording::remainder(int count)
{
    return tr("%1 more are in the console, under Alarms.").arg(count);
}

QString AlarmWording::scope(const Silence &silence)
{
    if (silence.jobId)
        return silence.job;
    return silence.groupId ? tr("Group %1").arg(silence.group) : tr("Everything");
}

} // namespace carillon
