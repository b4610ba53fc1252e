#include "whywording.h"

#include "wording.h"

namespace carillon {

namespace {

/// Later than this is worth a word.
constexpr Duration longestUsualDelay = 2s;

} // namespace

QString WhyWording::time(Instant instant, const std::optional<TimeZone> &zone)
{
    if (!zone)
        return Wording::time(instant);
    const std::string local =
        cctz::format("%Y-%m-%d %H:%M:%S ", std::chrono::floor<std::chrono::seconds>(instant), zone->rules());
    return QString::fromStdString(local) + zone->name();
}

QString WhyWording::of(const Explanation &explanation)
{
    const QString subject = explanation.due
        ? tr("%1, due %2").arg(explanation.job, time(*explanation.due, explanation.zone))
        : explanation.job;
    QStringList clauses{story(explanation)};
    if (const std::optional<Run> &repeat = explanation.repeat; repeat && repeat->reason == Reason::Marked)
        clauses.append(tr("%1 then marked it as succeeded (%2)").arg(repeat->detail, printable(repeat->message)));
    else if (repeat)
        clauses.append(tr("it was run again as run %1, which %2")
                           .arg(repeat->id.text(), Wording::ending(repeat->outcome.value_or(RunState::Running))));
    if (explanation.nextFire)
        clauses.append(tr("its next fire after that is due %1").arg(time(*explanation.nextFire, explanation.zone)));
    return tr("%1: %2.").arg(subject, clauses.join(tr("; ")));
}

QString WhyWording::story(const Explanation &explanation)
{
    const QString since = explanation.since ? time(*explanation.since, explanation.zone) : QString();
    switch (explanation.verdict) {
    case Verdict::Recorded:
        return ofRecord(explanation);
    case Verdict::Coming:
        return explanation.freeze.isEmpty()
            ? tr("it is still to come")
            : tr("it is still to come, and will be held by the freeze %1").arg(quoted(explanation.freeze));
    case Verdict::OffCalendar:
        return tr("the calendar %1 leaves out that day").arg(quoted(explanation.calendar));
    case Verdict::BeforeStart:
        return tr("that is before its start date");
    case Verdict::AfterEnd:
        return tr("that is after its end date");
    case Verdict::Stopped:
        return explanation.user.isEmpty() ? tr("the job was off")
                                          : tr("the job was stopped by %1 at %2").arg(explanation.user, since);
    case Verdict::NotCreated:
        return tr("the job was not created until %1").arg(since);
    case Verdict::NotDue:
        return tr("nothing was due then, and neither a parent nor a person fired it");
    case Verdict::NoRecord:
        return tr("the history no longer has it");
    }
    Q_UNREACHABLE();
}

QString WhyWording::ofRecord(const Explanation &explanation)
{
    const Run &run = explanation.lastRun.value();
    const QString why = Wording::why(run);
    if (run.reason == Reason::Marked)
        return u"%1 (%2)"_s.arg(why, printable(run.message));
    if (run.isWaiting() && run.attempt == 1)
        return why.isEmpty() ? tr("it is about to start") : tr("it has not started (%1)").arg(why);
    if (run.state == RunState::Skipped)
        return tr("it was skipped (%1)")
            .arg(explanation.user.isEmpty() ? why : tr("the job was stopped by %1").arg(explanation.user));
    if (run.state == RunState::Missed)
        return tr("it was missed (%1)")
            .arg(run.reason == Reason::TooLate ? tr("no admin was firing within the job's grace") : why);
    return ofRunThatStarted(explanation);
}

QString WhyWording::ofRunThatStarted(const Explanation &explanation)
{
    const Run &run = *explanation.lastRun;
    const QString part = Wording::part(run);
    QString ending = run.state == RunState::Killed && !explanation.user.isEmpty()
        ? tr("was killed by %1").arg(explanation.user)
        : Wording::ending(run.state);
    if (const QString note = Wording::note(run);
        !note.isEmpty() && explanation.user.isEmpty() && run.state != RunState::Succeeded)
        ending += u" (%1)"_s.arg(note);
    const QString name = part.isEmpty() ? run.id.text() : u"%1 (%2)"_s.arg(run.id.text(), part);
    if (!explanation.fire->sentAt)
        return tr("run %1 %2").arg(name, ending);
    return tr("it started %1, and run %2 %3").arg(lateness(*explanation.fire), name, ending);
}

QString WhyWording::lateness(const Run &fire)
{
    const Duration delay = *fire.sentAt - fire.due;
    Run waiting = fire;
    waiting.reason = fire.waitedFor;
    if (fire.cause == Cause::Parent && !fire.freeze)
        return tr("after its parents");
    if (fire.cause == Cause::Manual || fire.cause == Cause::Rerun || fire.cause == Cause::Backfill)
        return fire.cause == Cause::Backfill ? tr("as part of a backfill") : tr("on request");
    if (delay <= longestUsualDelay)
        return tr("on time");
    return tr("%1 late (%2)")
        .arg(Wording::roughSpan(delay),
             fire.waitedFor ? Wording::why(waiting) : tr("no admin was firing, or it was busy"));
}

} // namespace carillon
