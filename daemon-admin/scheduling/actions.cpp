#include "actions.h"

#include "jobstore.h"
#include "killing.h"
#include "launching.h"
#include "membership.h"
#include "runstore.h"

namespace carillon {

namespace {

Result<std::optional<RunId>> runOfAction(SchedulerState &state, const QString &key)
{
    if (key.isEmpty())
        return std::nullopt;
    const auto unstored = std::ranges::find(state.newActionKeys, key, &ActionKey::key);
    return unstored != state.newActionKeys.end() ? unstored->run : RunStore(state.history).runOfAction(key);
}

/// `open` makes the fire, unless the key has been used.
Result<Run> fireOnce(SchedulerState &state, const QString &key, const std::function<Result<TrackedRun *>()> &open)
{
    const Result<std::optional<RunId>> earlier = runOfAction(state, key);
    if (!earlier)
        return earlier.error();
    if (*earlier)
        return state.lookUp(**earlier);

    const Result<TrackedRun *> run = open();
    if (!run)
        return run.error();
    if (!key.isEmpty())
        state.newActionKeys.push_back({key, (*run)->id});
    launchWaitingRuns(state, *(*run)->owner->job);
    return state.lookUp((*run)->id);
}

Result<QString> chosenAddress(GroupEntry &group, const QString &typed)
{
    if (typed.isEmpty())
        return typed;
    const Result<Node *> node = findNode(group, typed);
    if (!node)
        return node.error();
    if (!group.lists(**node) || (*node)->record.drained)
        return Error{ErrorCode::Conflict,
                     {},
                     quoted(typed) + (group.lists(**node) ? u" is drained"_s : u" takes no runs of this group"_s)};
    return (*node)->address();
}

} // namespace

Result<Run> startRun(SchedulerState &state, JobId id, const RunRequest &request, const QString &actionKey)
{
    return fireOnce(state, actionKey, [&]() -> Result<TrackedRun *> {
        JobEntry *job = state.jobs.find(id);
        if (!job)
            return noSuchJob(id);
        const Result<QString> executor = chosenAddress(*state.registry.find(job->record.group), request.executor);
        if (!executor)
            return executor.error().within("executor");
        TrackedRun &run = state.openFire(*job, Cause::Manual, state.now);
        run.param = request.param;
        run.chosenExecutor = *executor;
        return &run;
    });
}

Result<Run> rerun(SchedulerState &state, RunId id, const QString &actionKey)
{
    return fireOnce(state, actionKey, [&]() -> Result<TrackedRun *> {
        const Result<Run> past = state.lookUp(id);
        if (!past)
            return past.error();
        if (past->dueCount > 1)
            return Error{ErrorCode::Conflict,
                         {},
                         u"run %1 stands for %2 due times, not one"_s.arg(id.value).arg(past->dueCount)};
        JobEntry *job = state.jobs.find(past->job);
        if (!job)
            return noSuchJob(past->job);
        const bool isCurrent = past->revision == job->record.revision->number;
        const Result<JobRevision> then =
            isCurrent ? *job->record.revision : JobStore(state.history).revision(past->job, past->revision);
        if (!then)
            return then.error();

        TrackedRun &run = state.openFire(*job, Cause::Rerun, past->due);
        run.parent = past->fire;
        run.param = past->param.value_or(then->spec.param);
        return &run;
    });
}

Result<Run> kill(SchedulerState &state, RunId id, const KillRequest &request)
{
    TrackedRun *run = state.ledger.find(id);
    const bool isFireOpen = run && run->owner && !run->owner->isSettled();
    if (isFireOpen && request.wholeFire) {
        killFire(state, *run->owner, Reason::Operator);
    } else if (run && isOpen(run->state)) {
        killRun(state, *run, Reason::Operator);
    } else {
        const Result<Run> ended = state.lookUp(id);
        if (!ended)
            return ended;
        const QString hint =
            isFireOpen ? u"; its fire has other runs open, which killing the whole fire ends"_s : QString();
        return Error{
            ErrorCode::Conflict, {}, "run " + id.text() + " has already ended as " + nameOf(ended->state) + hint};
    }
    return state.lookUp(id);
}

} // namespace carillon
