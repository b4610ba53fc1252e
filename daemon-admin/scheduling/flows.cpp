#include "flows.h"

#include "backfilling.h"
#include "runstore.h"
#include "settling.h"

#include <ranges>

namespace carillon {

namespace {

/// That of each shard's last attempt, a line each.
QString resultOfFire(const std::vector<TrackedRun *> &runs, const JobSpec &job)
{
    std::map<int, QString> byShard;
    for (const Run *run : runs) {
        if (run->reason != Reason::LateResult)
            byShard[run->shard] = resultOf(*run, job);
    }
    const auto lines = std::ranges::to<QStringList>(std::views::values(byShard));
    return shortened(lines.join(u'\n').trimmed(), longestResult).remove(QChar::Null);
}

/// The jobs that have this one among their `children`, and that it does not wait for.
QStringList callersOf(const Catalog &jobs, const QString &name, const QStringList &awaited)
{
    QStringList callers;
    for (const JobEntry *other : jobs.jobsNaming(name)) {
        if (other->spec().fullNamesOfChildren().contains(name) && !awaited.contains(other->spec().fullName()))
            callers.append(other->spec().fullName());
    }
    return callers;
}

/// Of these jobs and their ancestors, those that a fire of `root` can lead to within its flow. It searches upwards,
/// since a flow can be far wider than what leads to one job.
QSet<QString> membersOfFlowFrom(Catalog &jobs, const JobEntry &root, QStringList open)
{
    QSet<QString> members{root.spec().fullName()};
    QSet<QString> entered = members;
    const auto isMember = [&members](const QString &name) { return members.contains(name); };
    while (!open.isEmpty()) {
        const QString name = open.last();
        const JobEntry *job = isMember(name) ? nullptr : jobs.find(name);
        const QStringList awaited = job ? job->spec().fullNamesOfParents() : QStringList();
        const QStringList callers = job ? callersOf(jobs, name, awaited) : QStringList();
        if (!entered.contains(name)) {
            entered.insert(name);
            std::ranges::copy_if(awaited + callers, std::back_inserter(open),
                                 [&entered](const QString &other) { return !entered.contains(other); });
            continue;
        }
        open.removeLast();
        const bool isJoin = job && job->spec().after.isJoin();
        if (std::ranges::any_of(callers, isMember)
            || (isJoin ? std::ranges::all_of(awaited, isMember) : std::ranges::any_of(awaited, isMember)))
            members.insert(name);
    }
    return members;
}

/// Where a parent's end belongs.
struct Meeting
{
    Instant due;
    std::optional<RunId> flow; ///< None for one of a day, which starts a flow of its own.
    QStringList parents;

    bool has(const Run &fire) const
    {
        return flow ? fire.flow == *flow
                    : fire.cause == Cause::Rerun || (fire.cause == Cause::Parent && fire.flow == fire.id);
    }
};

Result<Meeting> meetingOf(SchedulerState &state, const JobSpec &waiter, const QString &parent, const Run &fire)
{
    Meeting meeting{fire.due, fire.flow, waiter.fullNamesOfParents()};
    if (meeting.parents.size() == 1)
        return meeting;
    const Result<Run> root = state.lookUp(fire.flow);
    if (!root && root.error().code != ErrorCode::NotFound)
        return root.error();
    const JobEntry *rootJob = root ? state.jobs.find(root->job) : nullptr;
    const QSet<QString> members = rootJob ? membersOfFlowFrom(state.jobs, *rootJob, meeting.parents) : QSet<QString>();
    const auto isOutside = [&](const QString &name) { return name != parent && !members.contains(name); };
    if (!waiter.after.isJoin())
        meeting.parents.removeIf(isOutside);
    else if (std::ranges::any_of(meeting.parents, isOutside))
        return Meeting{waiter.zone()->startOf(waiter.zone()->dayOf(fire.due)), std::nullopt, meeting.parents};
    return meeting;
}

/// Takes in what an earlier fire for the same meeting had gathered, as far as it was of use.
TrackedRun &openMeeting(SchedulerState &state, JobEntry &waiter, const Meeting &meeting, const Run &cause,
                        const Run *earlier)
{
    TrackedRun &run = state.openFire(waiter, Cause::Parent, meeting.due);
    run.parent = cause.id;
    run.flow = meeting.flow.value_or(run.id);
    run.reason = Reason::Parents;
    run.waitUntil = state.now + waiter.spec().after.wait;
    for (const QString &name : meeting.parents) {
        ParentFire &parent = run.parents.emplace_back(ParentFire{name});
        for (const ParentFire &heard : earlier ? std::span(earlier->parents) : std::span<const ParentFire>()) {
            if (heard.job == name && heard.outcome && waiter.spec().after.isMetBy(*heard.outcome))
                parent = heard;
        }
    }
    return run;
}

void inheritBackfill(const TrackedRun &child, const TrackedRun &parent)
{
    if (parent.owner && child.parent == parent.id)
        child.owner->backfillOf = parent.owner->backfillOf;
}

Result<> tell(SchedulerState &state, JobEntry &waiter, const ParentFire &news, const TrackedRun &fire)
{
    // Finding the meeting takes a walk through the flow, which only the first of many parents has to make.
    const auto isGathering = [&fire](const Fire *open) {
        return open->first().flow == fire.flow && open->first().reason == Reason::Parents;
    };
    const Result<Meeting> meeting = std::ranges::any_of(waiter.openFires, isGathering)
        ? Meeting{fire.due, fire.flow}
        : meetingOf(state, waiter.spec(), news.job, fire);
    Result<std::vector<Run>> earlier = meeting ? firesDueAt(state, waiter, meeting->due) : meeting.error();
    if (!earlier)
        return earlier.error();
    std::erase_if(*earlier, [&](const Run &other) { return !meeting->has(other); });

    const Dependency &after = waiter.spec().after;
    const Run *latest = earlier->empty() ? nullptr : &earlier->back();
    const bool wasGivenUp =
        latest && (latest->reason == Reason::ParentOutcome || latest->reason == Reason::ParentsLate);
    TrackedRun *run = latest && latest->reason == Reason::Parents ? state.ledger.find(latest->id) : nullptr;
    if (!latest || (wasGivenUp && after.isMetBy(*news.outcome)))
        run = &openMeeting(state, waiter, *meeting, fire, latest);
    if (!run)
        return {};
    inheritBackfill(*run, fire);

    for (ParentFire &parent : run->parents) {
        if (parent.job == news.job && (!parent.outcome || after.isMetBy(*news.outcome)))
            parent = news;
    }
    state.ledger.touch(*run, TrackedRun::Write::Move);
    state.wake(waiter);
    return {};
}

/// A wait that a run by hand began promised nothing, so its end is no trouble.
RunState endingOfLateParents(SchedulerState &state, const Run &run)
{
    const Result<Run> root = rootOfParent(state, run);
    const bool beganByHand =
        root && root->cause != Cause::Schedule && root->cause != Cause::Misfire && root->cause != Cause::Parent;
    return beganByHand && run.flow == run.id ? RunState::Skipped : RunState::Missed;
}

bool cameByAfter(const Fire &fire)
{
    const std::vector<ParentFire> &parents = fire.first().parents;
    return !parents.empty() && fire.spec().fullNamesOfParents().contains(parents.front().job);
}

bool hasAllItNeeds(SchedulerState &state, Fire &fire)
{
    TrackedRun &run = fire.first();
    const Dependency &after = fire.spec().after;
    const auto isMet = [&after](const ParentFire &parent) { return parent.outcome && after.isMetBy(*parent.outcome); };
    if (after.needs == ParentsNeeded::All ? std::ranges::all_of(run.parents, isMet)
                                          : std::ranges::any_of(run.parents, isMet)) {
        state.ledger.stopWaiting(run);
        return true;
    }
    // Within a day, a later fire of a parent can still make it good; it then opens the meeting again.
    if (std::ranges::all_of(run.parents, [](const ParentFire &parent) { return parent.outcome.has_value(); }))
        skipFire(state, fire, Reason::ParentOutcome);
    else if (state.now >= *run.waitUntil)
        endRun(state, run, endingOfLateParents(state, run), Reason::ParentsLate);
    else
        state.wakeAt(*fire.job, *run.waitUntil);
    wakeBackfillOf(state, fire);
    return false;
}

} // namespace

QString resultOf(const Run &run, const JobSpec &job)
{
    const bool isScript = (job.script || job.handler == commandHandlerName) && !run.executorStart.isEmpty();
    const bool isMessageNoResult = run.reason == Reason::Marked || (isScript && run.state == RunState::Succeeded);
    return isMessageNoResult || !run.result.isEmpty() ? run.result : run.message;
}

void continueFlow(SchedulerState &state, const JobEntry &job, const std::vector<TrackedRun *> &runs)
{
    const TrackedRun &fire = *runs.front();
    // A due time that was left out on purpose starts no flow.
    const bool isSkippedRoot =
        fire.outcome == RunState::Skipped && fire.flow == fire.id && fire.reason != Reason::ParentOutcome;
    const std::vector<JobEntry *> next = isSkippedRoot ? std::vector<JobEntry *>() : state.jobs.jobsAfter(job);
    if (next.empty())
        return;

    const ParentFire news{job.spec().fullName(), fire.id, fire.outcome, resultOfFire(runs, job.spec())};
    for (JobEntry *child : next) {
        if (child->spec().fullNamesOfParents().contains(news.job)) {

            if (const Result<> told = tell(state, *child, news, fire); !told)
                state.failure = told.error();
        } else if (fire.outcome == RunState::Succeeded) {
            TrackedRun &run = state.openFire(*child, Cause::Parent, fire.due);
            run.parent = fire.id;
            run.flow = fire.flow;
            run.parents = {news};
            inheritBackfill(run, fire);
            state.wake(*child);
        }
    }
}

bool passesParents(SchedulerState &state, Fire &fire)
{
    TrackedRun &run = fire.first();
    const Timetable timetable = state.timetableOf(fire.job->spec());
    if (!timetable.isWithinDates(run.due)) {
        skipFire(state, fire, Reason::OutsideDates);
    } else if (!timetable.isOnCalendar(run.due)) {
        skipForCalendar(state, run);
    } else if (!fire.job->record.enabled && cameByAfter(fire)) {
        skipFire(state, fire, Reason::JobStopped);
    } else {
        return run.reason != Reason::Parents || hasAllItNeeds(state, fire);
    }
    return false;
}

Result<Run> rootOfParent(SchedulerState &state, const Run &child)
{
    const Result<Run> parent = state.lookUp(*child.parent);
    return parent ? state.lookUp(parent->flow) : parent;
}

Result<std::vector<Run>> firesDueAt(SchedulerState &state, const JobEntry &job, Instant due)
{
    const Result<std::vector<Run>> stored = RunStore(state.history).firesDueAt(job.id(), due);
    if (!stored)
        return stored;
    std::map<RunId, Run> fires;
    for (const Run &run : *stored)
        fires.emplace(run.id, run);
    for (const Fire *fire : state.ledger.firesOf(job)) {
        if (fire->first().due == due)
            fires.insert_or_assign(fire->first().id, static_cast<const Run &>(fire->first()));
    }
    return fires | std::views::values | std::ranges::to<std::vector>();
}

} // namespace carillon
