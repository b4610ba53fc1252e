#include "settling.h"

#include "alarming.h"
#include "backfilling.h"
#include "flows.h"
#include "runstates.h"

namespace carillon {

namespace {

constexpr Duration longestDoubledBackoff = 1h;
/// A job that keeps failing faster than its retries are used up would otherwise pile up fires without bound.
constexpr size_t mostOpenFiresToRetry = 1000;

bool deservesRetry(const TrackedRun &run)
{
    const JobSpec &spec = run.owner->spec();
    if (run.killReason || run.mayHaveSucceeded || run.attempt > spec.retries)
        return false;
    switch (run.state) {
    case RunState::Failed:
    case RunState::TimedOut:
        return true;
    case RunState::Lost:
        return run.reason != Reason::Unconfirmed || spec.retryUnconfirmed;
    case RunState::Killed:
        return run.reason == Reason::ExecutorStopped || run.reason == Reason::ExecutorGone;
    default:
        return false;
    }
}

void addRetry(SchedulerState &state, const TrackedRun &failed)
{
    const Duration first = failed.owner->spec().backoff;
    const Duration doubled = first * (qint64(1) << std::min(failed.attempt - 1, 22));
    TrackedRun &retry = state.addRun(failed, failed.shard, failed.attempt + 1);
    retry.reason = Reason::Backoff;
    retry.waitUntil = state.now + std::max(first, std::min(doubled, longestDoubledBackoff));
}

/// Success if every shard had one, and else the gravest among the shards' last states.
RunState outcomeOf(const Fire &fire)
{
    std::vector<RunState> shards(fire.first().shards, RunState::Skipped);
    for (const TrackedRun *run : fire.runs) {
        if (shards[run->shard] != RunState::Succeeded && run->reason != Reason::LateResult)
            shards[run->shard] = run->reason == Reason::ShardDone ? RunState::Succeeded : run->state;
    }
    for (const RunState state : {RunState::Failed, RunState::TimedOut, RunState::Lost, RunState::Killed,
                                 RunState::Missed, RunState::Skipped}) {
        if (std::ranges::contains(shards, state))
            return state;
    }
    return RunState::Succeeded;
}

void restartDelay(SchedulerState &state, JobEntry &job)
{
    if (!std::holds_alternative<DelaySchedule>(job.spec().schedule) || hasOpenScheduledFire(job))
        return;
    job.record.anchor = state.horizon();
    state.jobs.touch(job);
    state.plan(job, state.horizon());
}

/// Written only when it changes, so that a job that keeps succeeding, or keeps failing, costs no write.
void noteTrouble(SchedulerState &state, JobEntry &job, RunState outcome)
{
    std::optional<Trouble> &trouble = job.record.trouble;
    const bool isBad = failureStates.contains(outcome) || outcome == RunState::Missed;
    if (outcome == RunState::Succeeded && trouble)
        trouble.reset();
    else if (isBad && (!trouble || trouble->state != outcome))
        trouble = {outcome, state.now};
    else
        return;
    state.jobs.touch(job);
}

void settleIfDone(SchedulerState &state, Fire &fire)
{
    JobEntry &job = *fire.job;
    if (fire.openRuns == 0) {
        const RunState outcome = outcomeOf(fire);
        state.ledger.settle(fire, outcome);
        if (isWatched(fire)) {
            noteTrouble(state, job, outcome);
            alarmOnOutcome(state, fire, outcome);
        }
        if (!fire.backfillOf || noteBackfilled(state, fire))
            continueFlow(state, job, fire.runs);
        if (isScheduled(fire))
            restartDelay(state, job);
    }
    if (!job.openFires.empty())
        state.wake(job);
}

} // namespace

void endRun(SchedulerState &state, TrackedRun &run, RunState result, std::optional<Reason> reason,
            std::optional<Instant> time)
{
    Q_ASSERT(isOpen(run.state) && !isOpen(result));
    state.ledger.end(run, result, reason, time.value_or(state.now));
    if (deservesRetry(run) && run.owner->job->openFires.size() <= mostOpenFiresToRetry)
        addRetry(state, run);
    settleIfDone(state, *run.owner);
}

void skipFire(SchedulerState &state, Fire &fire, Reason reason)
{
    for (TrackedRun *run : fire.runs) {
        if (isOpen(run->state))
            endRun(state, *run, RunState::Skipped, reason);
    }
}

void skipForCalendar(SchedulerState &state, TrackedRun &run)
{
    run.detail = run.owner->job->spec().window.calendar->name;
    state.ledger.touch(run, TrackedRun::Write::Move);
    endRun(state, run, RunState::Skipped, Reason::Calendar);
}

void correctRun(SchedulerState &state, TrackedRun &run, RunState result, std::optional<Reason> reason, Instant time)
{
    state.ledger.end(run, result, reason, time);
    // It was going on at the cut-over, so XXL-JOB will not hear of its end.
    if (run.cause == Cause::Imported) {
        run.outcome = result;
        if (const JobEntry *job = state.jobs.find(run.job); job && result == RunState::Succeeded)
            continueFlow(state, *job, {&run});
    }
    if (!run.owner || run.owner->isSettled() || deservesRetry(run))
        return;
    const auto isUnsentRetry = [&](const TrackedRun *other) { return other->shard == run.shard && other->isWaiting(); };
    if (const auto retry = std::ranges::find_if(run.owner->runs, isUnsentRetry); retry != run.owner->runs.end())
        endRun(state, **retry, RunState::Skipped, Reason::LateResult);
}

bool isScheduled(const Fire &fire)
{
    return fire.first().cause == Cause::Schedule || fire.first().cause == Cause::Misfire;
}

bool hasOpenScheduledFire(const JobEntry &job)
{
    return std::ranges::any_of(job.openFires, [](const Fire *fire) { return isScheduled(*fire); });
}

bool isMadeUp(const Fire &fire)
{
    const Run &first = fire.first();
    return first.cause == Cause::Misfire || fire.backfillOf || first.waitedFor == Reason::Frozen;
}

} // namespace carillon
