#include "results.h"

#include "deliveries.h"
#include "runstore.h"
#include "settling.h"

namespace carillon {

namespace {

/// The admin ended it for want of news, so the executor's word still counts.
bool wasGivenUpOn(const Run &run)
{
    const bool executorSaidSo = run.reason == Reason::ExecutorRestarted;
    return (run.state == RunState::Lost && !executorSaidSo) || run.reason == Reason::NotDelivered;
}

Result<> reopenRunsGivenUpOn(SchedulerState &state, const std::vector<RunResult> &results)
{
    std::vector<qint64> absent;
    for (const RunResult &result : results) {
        if (!state.ledger.find(result.key.id) && result.key.id > RunId() && result.key.id <= state.control.lastRun)
            absent.push_back(result.key.id.value);
    }
    const Result<std::vector<Run>> stored = RunStore(state.history).findAll(IdSet::of(absent));
    if (!stored)
        return stored.error();
    for (const Run &run : *stored) {
        if (wasGivenUpOn(run))
            state.ledger.reopen(run);
    }
    return {};
}

/// What a stock executor's result really means.
RunState endingOf(const TrackedRun &run, const RunResult &result, const ExecutorCaller &caller, Instant now)
{
    const Duration timeout = run.owner ? run.owner->spec().timeout : 0ms;
    const bool isPastTimeout = timeout > 0ms && caller.calledAt.value_or(now) - *run.sentAt >= timeout;
    if (result.state == RunState::Succeeded) {
        // To the Go executor, a handler that returns has succeeded, also when it was told to give up.
        const bool isGo = caller.runtime == Runtime::Go;
        if (run.killReason && (isGo || result.message.contains("is killed"_L1)))
            return RunState::Killed;
        return isGo && isPastTimeout ? RunState::TimedOut : result.state;
    }
    if (result.state == RunState::Failed && run.killReason)
        return RunState::Killed;
    // When the Java executor stops a script for its timeout, the script's thread mostly gets to report first. The
    // Python and Node executors have no code for a timeout.
    const bool namesTimeout = result.message.contains("exit value(-1)"_L1)
        || (caller.runtime != Runtime::Java && !run.hadCompany
            && result.message.contains("timeout"_L1, Qt::CaseInsensitive));
    return isPastTimeout && namesTimeout ? RunState::TimedOut : result.state;
}

void record(SchedulerState &state, TrackedRun &run, const RunResult &result, const ExecutorCaller &caller)
{
    run.message = state.registry.find(run.group)->withSecretsMasked(result.message);
    if (!result.output.isEmpty()) {
        run.result = state.registry.find(run.group)->withSecretsMasked(result.output);
        state.ledger.touch(run, TrackedRun::Write::Move);
    }
    if (result.startedAt)
        run.startedAt = result.startedAt;
    if (!result.executorStart.isEmpty())
        run.executorStart = result.executorStart;

    const bool isStock = result.executorStart.isEmpty();
    const RunState ending = isStock ? endingOf(run, result, caller, state.now) : result.state;
    run.mayHaveSucceeded = ending != result.state && result.state == RunState::Succeeded;
    const std::optional<Reason> reason = isStock && ending == RunState::Killed ? run.killReason : result.reason;
    if (isOpen(run.state))
        endRun(state, run, ending, reason, result.endedAt);
    else
        correctRun(state, run, ending, reason, result.endedAt.value_or(state.now));
}

} // namespace

Result<> recordResults(SchedulerState &state, const ExecutorCaller &caller, const std::vector<RunResult> &results)
{
    if (const Result<> reopened = reopenRunsGivenUpOn(state, results); !reopened)
        return reopened;
    std::map<GroupId, bool> accepted;
    Result<> outcome;
    for (const RunResult &result : results) {
        TrackedRun *run = state.ledger.find(result.key.id);
        // The group of a run that was given up on may have been deleted since.
        const GroupEntry *group = run ? state.registry.find(run->group) : nullptr;
        if (!group || !(run->isPlaced() || wasGivenUpOn(*run)))
            continue;
        if (!accepted.contains(run->group))
            accepted[run->group] = group->accepts(caller.token);
        if (!accepted[run->group]) {
            // A refusal has the executor try again, which helps if it is only waiting for its group's new token.
            // One that serves another group now would never get its own results past this one.
            if (caller.group.isEmpty() || caller.group == group->record.spec.name)
                outcome = wrongExecutorToken();
            continue;
        }
        // Only a Carillon executor can be relied on to repeat the time that it was sent.
        if (result.executorStart.isEmpty() || result.key == run->key())
            record(state, *run, result, caller);
    }
    return outcome;
}

void noteStatus(SchedulerState &state, const RunStatus &status)
{
    TrackedRun *run = findPlaced(state, status.key);
    if (!run || status.phase == RunPhase::Unknown)
        return;
    run->delivery = Delivery::Accepted;

    const Run before = static_cast<const Run &>(*run);
    if (status.phase == RunPhase::Running) {
        run->state = RunState::Running;
        run->reason.reset();
        if (status.startedAt)
            run->startedAt = status.startedAt->instant;
        if (status.progress)
            run->progress = std::clamp(*status.progress, 0, 100);
    } else if (status.phase == RunPhase::Queued && run->state == RunState::Pending) {
        run->reason = Reason::Queued;
    }
    if (before != *run)
        state.ledger.touch(*run);
}

Result<> noteStatuses(SchedulerState &state, const ExecutorCaller &caller, const std::vector<RunStatus> &statuses)
{
    for (const RunStatus &status : statuses) {
        if (const TrackedRun *run = findPlaced(state, status.key); run && run->owner->group->accepts(caller.token))
            noteStatus(state, status);
    }
    return {};
}

} // namespace carillon
