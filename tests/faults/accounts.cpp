#include "accounts.h"

#include "timetext.h"

#include <ranges>
#include <set>

namespace carillon {

namespace {

using Fires = std::multimap<Instant, const Run *>;

QString describe(const Run &run)
{
    return QString::fromUtf8(toJson(run));
}

/// The last edit that was acknowledged before this time, or null.
const PlannedJob::Edit *editInForce(const PlannedJob &job, Instant time)
{
    const auto later = std::ranges::lower_bound(job.edits, time, {}, &PlannedJob::Edit::acknowledged);
    return later == job.edits.begin() ? nullptr : &*std::prev(later);
}

/// None if the job was being started or stopped at that time.
std::optional<bool> isDue(const PlannedJob &job, Instant time)
{
    const PlannedJob::Edit *inForce = editInForce(job, time);
    const bool wasEnabled = inForce && inForce->enabled;
    const auto next = std::ranges::lower_bound(job.edits, time, {}, &PlannedJob::Edit::acknowledged);
    if (next != job.edits.end() && next->asked < time && next->enabled != wasEnabled)
        return std::nullopt;
    return wasEnabled;
}

void checkDueTimes(const PlannedJob &job, Fires fires, Findings &findings)
{
    using std::chrono::seconds;
    for (auto due = std::chrono::floor<seconds>(job.edits.front().asked); due <= job.edits.back().acknowledged;
         due += 1s) {
        if (due.time_since_epoch().count() % job.period != job.phase)
            continue;
        const std::optional<bool> isOwed = isDue(job, due);
        const size_t records = fires.erase(due);
        const QString name = job.spec.fullName() + " at " + formatInstant(due);
        findings.dueTimes += isOwed.value_or(records > 0) ? 1 : 0;
        if (records > 1)
            findings.unfounded.append(name + " is there twice");
        else if (isOwed == true && records == 0)
            findings.unaccounted.append(name);
        else if (isOwed == false && records == 1)
            findings.lostEdits.append(name + " came after the stop");
    }
    for (const auto &[due, run] : fires)
        findings.unfounded.append("never due: " + describe(*run));
}

void checkRun(const Run &run, const PlannedJob &job, const std::vector<Witnessed::Start> &starts, Findings &findings)
{
    if (starts.size() > 1)
        (starts.front().isStock ? findings.doubledOnStock : findings.doubled).append(describe(run));
    if (starts.empty() && run.state == RunState::Succeeded)
        findings.unfounded.append("never started: " + describe(run));
    // Every run succeeds, unless its executor is killed beneath it.
    if (!starts.empty() && run.state != RunState::Succeeded
        && (run.reason != Reason::ExecutorRestarted || starts.front().hasEndedInPeace))
        findings.lostResults.append(describe(run));
    const PlannedJob::Edit *edit = editInForce(job, run.due);
    if (!starts.empty() && edit && starts.front().param < edit->param)
        findings.lostEdits.append("an old parameter: " + describe(run));

    if (run.cause != Cause::Schedule)
        return;
    if (run.state == RunState::Succeeded)
        ++findings.succeeded;
    else
        findings.otherOutcomes[nameOf(run.state) + (run.reason ? u'/' + nameOf(*run.reason) : QString())] +=
            run.dueCount;
}

} // namespace

QString Findings::faults() const
{
    QStringList lines;
    for (const auto &[title, found] : {std::pair("unaccounted for", &unaccounted),
                                       {"unfounded", &unfounded},
                                       {"started twice", &doubled},
                                       {"started twice on a stock executor", &doubledOnStock},
                                       {"lost results", &lostResults},
                                       {"lost edits", &lostEdits}}) {
        if (!found->isEmpty())
            lines << u"%1 %2:"_s.arg(found->size()).arg(QLatin1StringView(title)) << found->mid(0, 3);
    }
    return lines.join(u'\n');
}

Findings compareAccounts(const std::vector<PlannedJob> &jobs, const Witnessed &witnessed,
                         const std::vector<Run> &history)
{
    std::map<QString, std::pair<const PlannedJob *, Fires>> byName;
    for (const PlannedJob &job : jobs)
        byName[job.spec.fullName()].first = &job;
    std::map<RunId, std::vector<Witnessed::Start>> starts;
    for (const Witnessed::Start &start : witnessed.starts)
        starts[start.run].push_back(start);
    std::set<RunId> acknowledged(witnessed.acknowledged.begin(), witnessed.acknowledged.end());

    Findings findings;
    for (const Run &run : history) {
        auto &[job, fires] = byName.at(run.jobName);
        checkRun(run, *job, starts[run.id], findings);
        starts.erase(run.id);
        if (run.state == RunState::Succeeded)
            acknowledged.erase(run.id);
        for (qint64 index = 0; run.cause == Cause::Schedule && index < run.dueCount; ++index)
            fires.emplace(run.due + index * job->period * 1s, &run);
    }
    for (const auto &[job, fires] : byName | std::views::values)
        checkDueTimes(*job, fires, findings);
    for (const RunId id : starts | std::views::keys)
        findings.unaccounted.append("run " + id.text() + " was started, and is not stored");
    for (const RunId id : acknowledged)
        findings.lostResults.append("the result of run " + id.text() + " was acknowledged");
    return findings;
}

} // namespace carillon
