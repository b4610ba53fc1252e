#include "schedulerstate.h"

#include "backfilling.h"
#include "inquiry.h"
#include "jobstore.h"
#include "runstore.h"

namespace carillon {

namespace {

constexpr Duration longestWaitForKeptResults = 45s;

void restoreOpenRuns(SchedulerState &state, const Snapshot &snapshot)
{
    for (const Run &stored : snapshot.runsOfOpenFires) {
        JobEntry &job = *state.jobs.find(stored.job);
        GroupEntry &group = *state.registry.find(stored.group);
        const bool isCurrent = stored.revision == job.record.revision->number;
        TrackedRun &run = state.ledger.restore(stored, job, group,
                                               isCurrent ? job.record.revision
                                                         : snapshot.olderRevisions.at({job.id(), stored.revision}));
        if (run.isWaiting()) {
            state.wake(job);
        } else if (run.isPlaced()) {
            run.node = &state.registry.nodeInUse(group, run.executor);
            if (!run.node->record.lastHeartbeat && !run.executorStart.isEmpty())
                run.node->start = run.executorStart;
            if (run.state == RunState::Running || run.reason == Reason::Queued)
                run.delivery = Delivery::Accepted;
            else
                doubtDelivery(state, run);
        }
    }
}

} // namespace

SchedulerState::SchedulerState(Database &history, const AdminKeys &keys, const Clock &clock, Random &random)
    : history(history)
    , random(random)
    , now(clock.now())
    , steadyNow(clock.steady())
    , registry(keys)
{}

Result<> SchedulerState::restore(Snapshot snapshot)
{
    control = snapshot.control;
    directory.restore(snapshot.users, snapshot.tokens);
    alarms.restore(snapshot.channels, snapshot.silences);
    plans.restore(std::move(snapshot.plans));
    if (const Result<> restored = registry.restore(snapshot.groups, snapshot.executors, steadyNow); !restored)
        return restored;
    for (JobRecord &record : snapshot.jobs) {
        JobEntry &job = jobs.restore(std::move(record));
        const Position &position = control.position;
        plan(job, job.id() <= position.job ? position.due : position.due - 1ms);
    }
    restoreOpenRuns(*this, snapshot);
    resumeBackfills(*this);
    for (const auto &[id, job] : jobs.all()) {
        // A run may have succeeded in time while no admin could hear of it.
        if (const std::optional<Instant> deadline = job.record.deadline)
            deadlines.add(job.openFires.empty() ? *deadline : std::max(*deadline, now + longestWaitForKeptResults), id);
    }
    return {};
}

Result<JobEntry *> SchedulerState::jobFor(const Actor &actor, JobId id, Role needed)
{
    JobEntry *job = jobs.find(id);
    const Result<> allowed = job ? actor.rights.require(needed, job->record.group, noSuchJob(id)) : noSuchJob(id);
    return allowed ? Result<JobEntry *>(job) : allowed.error();
}

TrackedRun &SchedulerState::openFire(JobEntry &job, Cause cause, Instant due, const RevisionPointer &revision)
{
    const RevisionPointer &used = revision ? revision : job.record.revision;
    GroupEntry &group = revision ? *registry.find(revision->spec.group) : *registry.find(job.record.group);
    const RunId id{++control.lastRun.value};
    return ledger.add({.id = id,
                       .fire = id,
                       .flow = id,
                       .job = job.id(),
                       .group = group.record.id,
                       .revision = used->number,
                       .cause = cause,
                       .due = due},
                      job, group, used);
}

TrackedRun &SchedulerState::addRun(const TrackedRun &sibling, int shard, int attempt)
{
    const Fire &fire = *sibling.owner;
    return ledger.add({.id = {++control.lastRun.value},
                       .fire = sibling.fire,
                       .flow = sibling.flow,
                       .parent = sibling.parent,
                       .job = sibling.job,
                       .group = sibling.group,
                       .revision = sibling.revision,
                       .cause = sibling.cause,
                       .due = sibling.due,
                       .shard = shard,
                       .shards = sibling.shards,
                       .attempt = attempt,
                       .param = sibling.param,
                       .chosenExecutor = sibling.chosenExecutor},
                      *fire.job, *fire.group, fire.revision);
}

Result<Run> SchedulerState::lookUp(RunId id)
{
    const TrackedRun *tracked = ledger.find(id);
    if (!tracked)
        return RunStore(history).find(id, Rights::all());
    Run run = static_cast<const Run &>(*tracked);
    if (tracked->owner)
        run.jobName = tracked->owner->job->spec().fullName();
    return run;
}

void SchedulerState::announcePlans(const QStringList &groups)
{
    for (const auto &[name, group] : registry.all()) {
        if (groups.isEmpty() || groups.contains(name))
            plans.writes.groups.insert(group.record.id);
    }
    // For administrators, also while there is no group.
    plans.writes.groups.insert({});
}

void SchedulerState::plan(JobEntry &job, Instant after)
{
    const std::optional<Instant> next = job.record.nextDueAfter(after, plans.calendars());
    if (std::exchange(job.nextDue, next) != next && next)
        dueTimes.add(*next, job.id());
}

void SchedulerState::wake(JobEntry &job)
{
    if (!std::exchange(job.isAwake, true))
        awakeJobs.push_back(job.id());
}

void SchedulerState::wakeAt(JobEntry &job, Instant time)
{
    if (job.wakeTime && *job.wakeTime <= time)
        return;
    job.wakeTime = time;
    wakeTimes.add(time, job.id());
}

void SchedulerState::wakeWaitingJobs(GroupEntry &group)
{
    std::vector<JobEntry *> waiting;
    for (const JobId id : std::exchange(group.waitingJobs, {})) {
        if (JobEntry *job = jobs.find(id); job && !job->openFires.empty())
            waiting.push_back(job);
    }
    std::ranges::sort(waiting, {}, [](const JobEntry *job) { return job->openFires.front()->first().id; });
    for (JobEntry *job : waiting)
        wake(*job);
}

} // namespace carillon
