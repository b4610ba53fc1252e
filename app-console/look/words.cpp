#include "words.h"

#include "wording.h"

#include <QDateTime>
#include <QLocale>

namespace carillon {

namespace {

template<NamedEnum Enum>
QString pick(Enum value, std::initializer_list<const char *> sources)
{
    Q_ASSERT(sources.size() == enumNames<Enum>.size());
    return Words::tr(std::data(sources)[size_t(value)]);
}

} // namespace

QString Words::of(RunState state)
{
    return pick(state,
                {QT_TR_NOOP("Pending"), QT_TR_NOOP("Running"), QT_TR_NOOP("Succeeded"), QT_TR_NOOP("Failed"),
                 QT_TR_NOOP("Timed out"), QT_TR_NOOP("Killed"), QT_TR_NOOP("Lost"), QT_TR_NOOP("Skipped"),
                 QT_TR_NOOP("Missed")});
}

QString Words::of(JobState state)
{
    return pick(
        state,
        {QT_TR_NOOP("On"), QT_TR_NOOP("Off"), QT_TR_NOOP("Failing"), QT_TR_NOOP("Missed"), QT_TR_NOOP("Running")});
}

QString Words::of(ExecutorState state)
{
    return pick(state, {QT_TR_NOOP("Online"), QT_TR_NOOP("Unreachable"), QT_TR_NOOP("Gone"), QT_TR_NOOP("Not listed")});
}

QString Words::of(Cause cause)
{
    return pick(cause,
                {QT_TR_NOOP("Schedule"), QT_TR_NOOP("Manual"), QT_TR_NOOP("Parent job"), QT_TR_NOOP("Misfire"),
                 QT_TR_NOOP("Rerun"), QT_TR_NOOP("Imported"), QT_TR_NOOP("Backfill")});
}

QString Words::of(Role role)
{
    return pick(role,
                {QT_TR_NOOP("Viewer"), QT_TR_NOOP("Operator"), QT_TR_NOOP("Editor"), QT_TR_NOOP("Administrator")});
}

QString Words::of(Language language)
{
    return QString::fromLatin1(
        std::array{"Shell", "Python", "Python 2", "Node.js", "PHP", "PowerShell", "Java (Groovy)"}[size_t(language)]);
}

QString Words::of(Route route)
{
    return pick(route,
                {QT_TR_NOOP("First"), QT_TR_NOOP("Last"), QT_TR_NOOP("Round robin"), QT_TR_NOOP("Random"),
                 QT_TR_NOOP("Consistent hash"), QT_TR_NOOP("Least often used"), QT_TR_NOOP("Least recently used"),
                 QT_TR_NOOP("Failover"), QT_TR_NOOP("Busy-over"), QT_TR_NOOP("Broadcast")});
}

QString Words::explain(Route route)
{
    return pick(route,
                {QT_TR_NOOP("Every run goes to the group's first executor."),
                 QT_TR_NOOP("Every run goes to the group's last executor."), QT_TR_NOOP("The executors take turns."),
                 QT_TR_NOOP("Each run goes to an executor picked at random."),
                 QT_TR_NOOP("The job keeps to one executor, and jobs spread over all."),
                 QT_TR_NOOP("Each run goes to the executor that has had this job least often."),
                 QT_TR_NOOP("Each run goes to the executor that has waited longest for this job."),
                 QT_TR_NOOP("Each run goes to the first executor that answers."),
                 QT_TR_NOOP("Each run goes to the first executor that is not busy with this job."),
                 QT_TR_NOOP("Every executor gets a run, each with its own shard number.")});
}

QString Words::of(Overlap overlap)
{
    return pick(overlap, {QT_TR_NOOP("Queue"), QT_TR_NOOP("Skip"), QT_TR_NOOP("Replace")});
}

QString Words::explain(Overlap overlap)
{
    return pick(overlap,
                {QT_TR_NOOP("A new fire waits until the earlier one has ended."),
                 QT_TR_NOOP("A new fire is recorded as skipped."), QT_TR_NOOP("A new fire kills the earlier one.")});
}

QString Words::of(Misfire misfire)
{
    return pick(misfire, {QT_TR_NOOP("Skip"), QT_TR_NOOP("Fire once"), QT_TR_NOOP("Fire all")});
}

QString Words::explain(Misfire misfire)
{
    return pick(misfire,
                {QT_TR_NOOP("Due times later than the grace are recorded as missed."),
                 QT_TR_NOOP("One run makes up for all due times later than the grace."),
                 QT_TR_NOOP("Every late due time is run, in turn.")});
}

QString Words::of(AuditAction action)
{
    return pick(action,
                {QT_TR_NOOP("Signed in"),
                 QT_TR_NOOP("Failed to sign in"),
                 QT_TR_NOOP("Created user"),
                 QT_TR_NOOP("Changed user"),
                 QT_TR_NOOP("Deleted user"),
                 QT_TR_NOOP("Changed password"),
                 QT_TR_NOOP("Created token"),
                 QT_TR_NOOP("Revoked token"),
                 QT_TR_NOOP("Created group"),
                 QT_TR_NOOP("Changed group"),
                 QT_TR_NOOP("Deleted group"),
                 QT_TR_NOOP("Set group token"),
                 QT_TR_NOOP("Retired group token"),
                 QT_TR_NOOP("Removed group token"),
                 QT_TR_NOOP("Drained executor"),
                 QT_TR_NOOP("Resumed executor"),
                 QT_TR_NOOP("Set secret"),
                 QT_TR_NOOP("Deleted secret"),
                 QT_TR_NOOP("Forgot all secrets"),
                 QT_TR_NOOP("Created job"),
                 QT_TR_NOOP("Changed job"),
                 QT_TR_NOOP("Started job"),
                 QT_TR_NOOP("Stopped job"),
                 QT_TR_NOOP("Deleted job"),
                 QT_TR_NOOP("Ran job"),
                 QT_TR_NOOP("Killed run"),
                 QT_TR_NOOP("Cleaned up history"),
                 QT_TR_NOOP("Imported from XXL-JOB"),
                 QT_TR_NOOP("Performed a cut-over"),
                 QT_TR_NOOP("Created channel"),
                 QT_TR_NOOP("Changed channel"),
                 QT_TR_NOOP("Deleted channel"),
                 QT_TR_NOOP("Silenced alarms"),
                 QT_TR_NOOP("Ended silence"),
                 QT_TR_NOOP("Restored backup"),
                 QT_TR_NOOP("Saved calendar"),
                 QT_TR_NOOP("Deleted calendar"),
                 QT_TR_NOOP("Froze jobs"),
                 QT_TR_NOOP("Thawed jobs"),
                 QT_TR_NOOP("Started backfill"),
                 QT_TR_NOOP("Cancelled backfill"),
                 QT_TR_NOOP("Marked as succeeded")});
}

QString Words::of(ErrorCode code)
{
    return pick(code,
                {QT_TR_NOOP("The input is not valid"), QT_TR_NOOP("It does not exist"),
                 QT_TR_NOOP("It conflicts with the present state"), QT_TR_NOOP("The sign-in is not valid"),
                 QT_TR_NOOP("You lack the right to do this"), QT_TR_NOOP("Too many tries; wait a little"),
                 QT_TR_NOOP("It is too large"), QT_TR_NOOP("The server cannot serve now"),
                 QT_TR_NOOP("The server cannot be reached"), QT_TR_NOOP("The server's certificate is not trusted"),
                 QT_TR_NOOP("There was no reply, so it may or may not have happened"),
                 QT_TR_NOOP("The reply makes no sense"), QT_TR_NOOP("The storage has failed")});
}

QString Words::of(const Error &error)
{
    return tr("%1 (%2)").arg(of(error.code), error.text());
}

QString Words::task(const JobSpec &job)
{
    return job.script ? of(job.script->language) : job.handler;
}

QString Words::time(const std::optional<Instant> &instant, Instant now)
{
    if (!instant)
        return {};
    const QDateTime local = toLocalTime(*instant);
    const bool isThisYear = local.date().year() == toLocalTime(now).date().year();
    return QLocale().toString(local, isThisYear ? tr("MMM d, HH:mm:ss") : tr("MMM d yyyy, HH:mm:ss"));
}

QString Words::distance(const std::optional<Instant> &instant, Instant now)
{
    if (!instant)
        return {};
    const Duration apart = std::chrono::ceil<std::chrono::seconds>(std::max(std::chrono::abs(*instant - now), 1ms));
    const QString span = Wording::roughSpan(apart < 1min ? apart : std::chrono::round<std::chrono::minutes>(apart));
    return (*instant > now ? tr("in %1", "a time to come") : tr("%1 ago")).arg(span);
}

QString Words::number(qint64 value)
{
    return QLocale().toString(value);
}

QString Words::someOf(const QStringList &names)
{
    constexpr qsizetype most = 10;
    if (names.size() <= most)
        return names.join(u'\n');
    return (names.first(most) << tr("and %n more", nullptr, int(names.size() - most))).join(u'\n');
}

TimeZone viewersZone()
{
    const Result<TimeZone> zone = TimeZone::system();
    return zone ? *zone : TimeZone();
}

QDateTime toLocalTime(Instant instant)
{
    return QDateTime::fromMSecsSinceEpoch(toEpochMs(instant));
}

Instant toInstant(const QDateTime &time)
{
    return fromEpochMs(time.toMSecsSinceEpoch());
}

} // namespace carillon
