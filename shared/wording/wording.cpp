#include "wording.h"

#include <QDateTime>

namespace carillon {

QString Wording::reason(Reason reason)
{
    switch (reason) {
    case Reason::NoExecutor:
        return tr("the group has no executor that answers");
    case Reason::Probing:
        return tr("asking executors");
    case Reason::AllBusy:
        return tr("every executor is busy with this job");
    case Reason::Concurrency:
        return tr("waiting for an earlier fire to end");
    case Reason::Backoff:
        return tr("waiting to retry");
    case Reason::CatchUp:
        return tr("late due times, to be run in turn");
    case Reason::ExecutorFull:
        return tr("the executor's queue for this job is full");
    case Reason::OlderScript:
        return tr("waiting for a run of the older script to end");
    case Reason::Queued:
        return tr("queued on the executor");
    case Reason::Overlap:
        return tr("the job was still busy");
    case Reason::TooManyWaiting:
        return tr("too many fires were waiting");
    case Reason::JobStopped:
        return tr("the job was stopped");
    case Reason::TooLate:
        return tr("later than the job's grace allows");
    case Reason::NotDelivered:
        return tr("it never reached the executor");
    case Reason::LateResult:
        return tr("the result of the attempt before came after all");
    case Reason::Refused:
        return tr("the executor refused it");
    case Reason::Operator:
        return tr("killed on request");
    case Reason::Replaced:
        return tr("replaced by a newer fire");
    case Reason::ExecutorStopped:
        return tr("the executor was stopped");
    case Reason::ExecutorGone:
        return tr("the executor is gone");
    case Reason::ExecutorRestarted:
        return tr("the executor restarted");
    case Reason::NoResult:
        return tr("the executor is idle and sent no result");
    case Reason::Unconfirmed:
        return tr("it is not known whether the executor got it");
    case Reason::Calendar:
        return tr("its calendar leaves out that day");
    case Reason::OutsideDates:
        return tr("outside its start and end dates");
    case Reason::Jitter:
        return tr("waiting out its jitter");
    case Reason::Frozen:
        return tr("held by a freeze");
    case Reason::Parents:
        return tr("waiting for its parents");
    case Reason::ParentOutcome:
        return tr("its parents did not end as it needs");
    case Reason::ParentsLate:
        return tr("its parents did not end in time");
    case Reason::ShardDone:
        return tr("this shard had already succeeded");
    case Reason::Marked:
        return tr("marked as succeeded");
    case Reason::Cancelled:
        return tr("the backfill was cancelled");
    }
    Q_UNREACHABLE();
}

QString Wording::why(const Run &run)
{
    if (!run.reason)
        return {};
    QStringList awaited;
    QStringList ended;
    for (const ParentFire &parent : run.parents) {
        if (!parent.outcome)
            awaited.append(parent.job);
        else
            ended.append(parent.job + u' ' + ending(*parent.outcome));
    }
    if (run.reason == Reason::Calendar)
        return tr("the calendar %1 leaves out that day").arg(quoted(run.detail));
    if (run.reason == Reason::Frozen)
        return tr("held by freeze %1, %2").arg(QString::number(run.freeze.value_or(0)), quoted(run.detail));
    if (run.reason == Reason::Marked)
        return tr("marked as succeeded by %1").arg(run.detail);
    if (run.reason == Reason::Parents && !awaited.isEmpty())
        return tr("waiting for %1").arg(awaited.join(", "));
    if (run.reason == Reason::ParentsLate && !awaited.isEmpty())
        return tr("it waited in vain for %1").arg(awaited.join(", "));
    return run.reason == Reason::ParentOutcome && !ended.isEmpty() ? ended.join(", ") : reason(*run.reason);
}

QString Wording::ending(RunState state)
{
    return std::array{tr("is waiting"), tr("is running"), tr("succeeded"),   tr("failed"),    tr("timed out"),
                      tr("was killed"), tr("was lost"),   tr("was skipped"), tr("was missed")}
        .at(size_t(state));
}

QString Wording::note(const Run &run)
{
    QStringList parts;
    if (run.dueCount > 1)
        parts.append(tr("%1 due times up to %2").arg(QString::number(run.dueCount), time(run.lastDue)));
    if (run.reason)
        parts.append(why(run));
    if (run.outcome == RunState::Lost && run.state == RunState::Succeeded && run.shards == 1)
        parts.append(tr("the result came after the fire had been given up as lost"));
    if (run.killReason && isOpen(run.state))
        parts.append(tr("being killed"));
    if (run.progress && isOpen(run.state))
        parts.append(tr("%1% done").arg(*run.progress));
    if (!run.message.isEmpty())
        parts.append(printable(shortened(run.message, 200)));
    return parts.join(": ");
}

QString Wording::part(const Run &run)
{
    QStringList parts;
    if (run.shards > 1)
        parts.append(tr("shard %1 of %2").arg(run.shard).arg(run.shards));
    if (run.attempt > 1)
        parts.append(tr("attempt %1").arg(run.attempt));
    return parts.join(", ");
}

QString Wording::duration(const Run &run, Instant now)
{
    const std::optional<Duration> taken = run.duration(now);
    return taken ? roughSpan(run.endedAt ? *taken : std::chrono::floor<std::chrono::seconds>(*taken)) : QString();
}

QString Wording::program(const ExecutorStatus &executor)
{
    static const QStringList dialects{"XXL-JOB 2.1", u"XXL-JOB 2.2–3.4"_s, "XXL-JOB 3.5", "Carillon"};
    static const QStringList runtimes{"Java", "Go", "Python", "Node"};
    if (!executor.dialect)
        return {};
    const QString &dialect = dialects[int(*executor.dialect)];
    if (executor.details)
        return dialect + u' ' + executor.details->version;
    return executor.runtime ? dialect + ", " + runtimes[int(*executor.runtime)] : dialect;
}

QString Wording::limits(const ExecutorStatus &executor)
{
    const std::array words{tr("kill one run alone"), tr("take variables and secrets"), tr("refuse a repeated run"),
                           tr("run scripts"), tr("run Groovy")};
    QStringList lacking;
    for (const Ability ability : executor.lacks)
        lacking.append(words.at(size_t(ability)));
    return lacking.isEmpty() ? QString() : tr("Cannot: %1").arg(lacking.join(", "));
}

QString Wording::span(Duration duration)
{
    const std::array<std::pair<Duration, QString>, 5> units{
        {{24h, tr("%1 d")}, {1h, tr("%1 h")}, {1min, tr("%1 min")}, {1s, tr("%1 s")}, {1ms, tr("%1 ms")}}};
    QStringList parts;
    for (const auto &[length, form] : units) {
        if (duration >= length)
            parts.append(form.arg(duration / length));
        duration %= length;
    }
    return parts.isEmpty() ? units.back().second.arg(0) : parts.join(u' ');
}

QString Wording::roughSpan(Duration duration)
{
    const Duration unit = duration >= 24h ? 1h : duration >= 1h ? 1min : duration >= 1s ? Duration(1s) : 1ms;
    return span((duration + unit / 2) / unit * unit);
}

QString Wording::time(const std::optional<Instant> &instant)
{
    return instant ? QDateTime::fromMSecsSinceEpoch(toEpochMs(*instant)).toString(u"yyyy-MM-dd HH:mm:ss") : QString();
}

QStringList Wording::auditHeadings()
{
    return {"TIME", "USER", "TOKEN", "FROM", "ACTION", "GROUP", "OBJECT", "BEFORE", "AFTER"};
}

QStringList Wording::auditRow(const AuditEntry &entry, qsizetype longestFields)
{
    const auto fields = [=](const JsonText &json) { return shortened(QString::fromUtf8(json.text), longestFields); };
    return {time(entry.at), entry.user,   entry.token,          entry.address,      nameOf(entry.action),
            entry.group,    entry.object, fields(entry.before), fields(entry.after)};
}

} // namespace carillon
