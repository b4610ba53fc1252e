#include "alarming.h"

#include "membership.h"
#include "settling.h"

#include <QLoggingCategory>

#include <ranges>

namespace carillon {

namespace {

Q_LOGGING_CATEGORY(alarmLog, "carillon.alarms", QtInfoMsg)

/// Longer than a restart takes.
constexpr Duration longestUnreachability = 30s;
constexpr qsizetype longestMessage = 1000;

std::set<AlarmLane> lanesFor(const AlarmBook &book, const QString &group, const JobSpec *job)
{
    std::set<AlarmLane> lanes;
    for (const auto &[id, channel] : book.channels()) {
        const ChannelSpec &spec = channel.spec;
        if (!spec.hasAllGroups && !spec.groups.contains(group) && !(job && job->alarms.channels.contains(spec.name)))
            continue;
        // Each address gets its own mail, so that one that is refused keeps it from no other.
        for (const QString &recipient : spec.kind == ChannelKind::Email ? spec.to : QStringList{QString()})
            lanes.insert({id, recipient});
    }
    for (const QString &address : job ? job->emails : QStringList())
        lanes.insert({book.mailChannel() ? book.mailChannel()->id : ChannelId(), address});
    return lanes;
}

void store(SchedulerState &state, const AlarmEvent &event, const std::set<AlarmLane> &lanes, bool isSilenced)
{
    for (const AlarmLane &lane : lanes) {
        AlarmRecord alarm{{.id = {++state.control.lastAlarm.value}, .event = event, .recipient = lane.recipient},
                          lane.channel};
        if (const ChannelRecord *channel = state.alarms.find(lane.channel)) {
            alarm.channel = channel->spec.name;
            alarm.state = isSilenced ? AlarmState::Silenced : AlarmState::Pending;
        } else {
            alarm.state = AlarmState::Undelivered;
            alarm.problem = "there is no e-mail channel to send it through";
            qCWarning(alarmLog).noquote() << "an alarm of" << event.job << "is not mailed:" << alarm.problem;
        }
        state.alarms.writes.raised.push_back(std::move(alarm));
        state.alarms.writes.groups.insert(event.groupId);
    }
}

AlarmEvent eventOf(const SchedulerState &state, const JobEntry &job, AlarmKind kind, const Run *run)
{
    const JobSpec &spec = job.spec();
    AlarmEvent event{kind, state.now, job.record.group, spec.group, job.id(), spec.fullName(), spec.title};
    if (kind == AlarmKind::TooLong || kind == AlarmKind::TimedOut)
        event.limit = kind == AlarmKind::TooLong ? spec.alarms.longerThan : spec.timeout;
    if (kind == AlarmKind::NoSuccess)
        event.deadline = job.record.deadline;
    // What a run said in the group that its job has since left is not for the people of the new one.
    if (run && run->group == job.record.group) {
        event.run = run->id;
        event.due = run->due;
        event.dueCount = run->dueCount;
        event.attempt = run->attempt;
        event.reason = run->reason;
        event.executor = run->executor;
        event.message = shortened(run->message, longestMessage);
    }
    return event;
}

void raise(SchedulerState &state, JobEntry &job, AlarmKind kind, const Run *run)
{
    std::optional<Alarmed> &alarmed = job.record.alarmed;
    const bool isSilenced = state.alarms.isSilenced(job.record.group, job.id(), state.now);
    const bool isUnheard = alarmed && alarmed->isUnheard && !isSilenced;
    const bool continues = alarmed && !isUnheard && state.now - alarmed->at < reminderInterval;
    if (continues && (alarmed->kinds & Alarmed::bitOf(kind)) != 0)
        return;
    const std::set<AlarmLane> lanes = lanesFor(state.alarms, job.spec().group, &job.spec());
    if (lanes.empty())
        return;

    store(state, eventOf(state, job, kind, run), lanes, isSilenced);
    if (!continues)
        alarmed = {.at = state.now, .wasTold = alarmed && alarmed->wasTold};
    alarmed->kinds |= Alarmed::bitOf(kind);
    alarmed->isUnheard |= isSilenced;
    alarmed->wasTold |= !isSilenced;
    state.jobs.touch(job);
}

void recover(SchedulerState &state, JobEntry &job, const Run &run)
{
    if (!job.record.alarmed || std::ranges::any_of(job.openFires, &Fire::isTooLong))
        return;
    const bool wasTold = std::exchange(job.record.alarmed, {})->wasTold;
    state.jobs.touch(job);
    store(state, eventOf(state, job, AlarmKind::Recovered, &run), lanesFor(state.alarms, job.spec().group, &job.spec()),
          !wasTold || state.alarms.isSilenced(job.record.group, job.id(), state.now));
}

std::optional<Instant> deadlineAfter(const JobEntry &job, Instant time)
{
    return nextDue(job.spec().alarms.successBy, time, time);
}

void setDeadline(SchedulerState &state, JobEntry &job, std::optional<Instant> deadline)
{
    if (std::exchange(job.record.deadline, deadline) == deadline)
        return;
    state.jobs.touch(job);
    if (deadline)
        state.deadlines.add(*deadline, job.id());
}

void meetDeadline(SchedulerState &state, JobEntry &job, const Run &fire)
{
    if (!job.record.deadline)
        return;
    if (std::holds_alternative<EverySchedule>(job.spec().alarms.successBy)) {
        setDeadline(state, job, deadlineAfter(job, state.now));
        return;
    }
    // A repair by hand makes up for the deadline that was missed, and says nothing of the next.
    const bool wasMissed =
        job.record.alarmed && (job.record.alarmed->kinds & Alarmed::bitOf(AlarmKind::NoSuccess)) != 0;
    // For a job without a schedule, a start by hand is the usual way to run.
    if (wasMissed && (fire.cause == Cause::Rerun || (fire.cause == Cause::Manual && job.nextDue)))
        return;

    if (const std::optional<Instant> met = deadlineAfter(job, fire.due); met >= job.record.deadline)
        setDeadline(state, job, deadlineAfter(job, *met));
}

std::optional<AlarmKind> kindOf(const Run &run)
{
    switch (run.state) {
    case RunState::Failed:
        return AlarmKind::Failed;
    case RunState::TimedOut:
        return AlarmKind::TimedOut;
    case RunState::Lost:
        return run.reason == Reason::Operator ? std::nullopt : std::optional(AlarmKind::Lost);
    case RunState::Missed:
        return AlarmKind::Missed;
    case RunState::Killed:
        return run.reason == Reason::ExecutorStopped || run.reason == Reason::ExecutorGone
            ? std::optional(AlarmKind::Lost)
            : std::nullopt;
    default:
        return std::nullopt;
    }
}

/// The last attempt of a shard that ended as the whole fire did.
const Run &decisiveRun(const Fire &fire, RunState outcome)
{
    std::set<int> seenShards;
    for (const Run *run : fire.runs | std::views::reverse) {
        if (run->reason != Reason::LateResult && seenShards.insert(run->shard).second && run->state == outcome)
            return *run;
    }
    return fire.first();
}

void watchLongRuns(SchedulerState &state)
{
    for (const auto &[id, run] : state.ledger.runs()) {
        if (run.state != RunState::Running || run.owner->isTooLong || !isWatched(*run.owner))
            continue;
        const Duration limit = run.owner->job->spec().alarms.longerThan;
        if (limit > 0ms && run.duration(state.now) > limit) {
            run.owner->isTooLong = true;
            raise(state, *run.owner->job, AlarmKind::TooLong, &run);
        }
    }
}

void watchDeadlines(SchedulerState &state)
{
    while (const std::optional<Position> passed = state.deadlines.takeDue(state.now)) {
        JobEntry *job = state.jobs.find(passed->job);
        if (!job || !job->record.deadline || job->record.deadline > state.now)
            continue;
        // A deadline on a day when the job is not meant to run is none.
        const Timetable timetable = state.timetableOf(job->spec());
        if (timetable.isWithinDates(passed->due) && timetable.isOnCalendar(passed->due))
            raise(state, *job, AlarmKind::NoSuccess,
                  job->openFires.empty() ? nullptr : job->openFires.back()->runs.back());
        setDeadline(state, *job, deadlineAfter(*job, state.now));
    }
}

void alarmAbout(SchedulerState &state, Node &node, AlarmKind kind, const QString &problem)
{
    const bool isDown = kind == AlarmKind::ExecutorDown;
    const GroupRecord &group = node.group->record;
    if (node.record.isReportedDown == isDown)
        return;
    const std::set<AlarmLane> lanes = lanesFor(state.alarms, group.spec.name, nullptr);
    if (isDown && (lanes.empty() || node.record.drained))
        return;

    node.record.isReportedDown = isDown;
    state.registry.touch(node);
    store(state,
          {.kind = kind,
           .at = state.now,
           .groupId = group.id,
           .group = group.spec.name,
           .executor = node.address(),
           .message = problem,
           .limit = isDown && problem.isEmpty() ? registrationLifetime : 0ms},
          lanes, state.alarms.isSilenced(group.id, {}, state.now));
}

} // namespace

bool isWatched(const Fire &fire)
{
    return !fire.backfillOf && (fire.job->record.enabled || !isScheduled(fire));
}

void alarmOnOutcome(SchedulerState &state, const Fire &fire, RunState outcome)
{
    JobEntry &job = *fire.job;
    if (outcome == RunState::Succeeded) {
        meetDeadline(state, job, fire.first());
        recover(state, job, *fire.runs.back());
        return;
    }
    const Run &run = decisiveRun(fire, outcome);
    if (const std::optional<AlarmKind> kind = kindOf(run))
        raise(state, job, *kind, &run);
}

void watchForAlarms(SchedulerState &state)
{
    watchLongRuns(state);
    watchDeadlines(state);
    for (auto &[name, group] : state.registry.all()) {
        for (Node *node : group.members) {
            if (node->isUnreachable && state.steadyNow - node->unreachableSince >= longestUnreachability)
                alarmExecutorDown(state, *node, node->problem);
        }
    }
}

void restartDeadline(SchedulerState &state, JobEntry &job)
{
    std::optional<Instant> first = job.record.enabled
        ? deadlineAfter(job, job.record.nextFireAfter(state.now, state.plans.calendars()).value_or(state.now))
        : std::nullopt;
    // When a job without a schedule gets its chance is not known, so it has a whole period.
    if (first && !job.nextDue && std::holds_alternative<CronSchedule>(job.spec().alarms.successBy))
        first = deadlineAfter(job, *first);
    setDeadline(state, job, first);
}

void noteNewListeners(SchedulerState &state, const AlarmBook &before)
{
    for (const auto &[id, job] : state.jobs.all()) {
        if (!job.record.alarmed)
            continue;
        const std::set<AlarmLane> earlier = lanesFor(before, job.spec().group, &job.spec());
        const auto isNew = [&earlier](const AlarmLane &lane) { return !earlier.contains(lane); };
        if (std::ranges::any_of(lanesFor(state.alarms, job.spec().group, &job.spec()), isNew)) {
            JobEntry &troubled = *state.jobs.find(id);
            troubled.record.alarmed->isUnheard = true;
            state.jobs.touch(troubled);
        }
    }
}

void alarmExecutorDown(SchedulerState &state, Node &node, const QString &problem)
{
    alarmAbout(state, node, AlarmKind::ExecutorDown, problem);
}

void alarmExecutorBack(SchedulerState &state, Node &node)
{
    alarmAbout(state, node, AlarmKind::ExecutorBack, {});
}

} // namespace carillon
