#include "actions.h"

#include "auditing.h"
#include "jobstore.h"
#include "killing.h"
#include "launching.h"
#include "membership.h"
#include "runstore.h"
#include "settling.h"
#include "visibility.h"

namespace carillon {

namespace {

/// What the audit says of a run.
struct RunFacts
{
    RunId run;
    std::optional<RunId> repeats;
    RunRequest request;
    bool wholeFire = false;
    bool force = false;
};

} // namespace

template<>
constexpr auto jsonFields<RunFacts> =
    std::tuple{field("run", &RunFacts::run), sparseField("repeats", &RunFacts::repeats),
               embeddedFields(&RunFacts::request), sparseField("wholeFire", &RunFacts::wholeFire),
               sparseField("force", &RunFacts::force)};

namespace {

Result<Run> runFor(SchedulerState &state, const Actor &actor, RunId id, Role needed)
{
    Result<Run> run = state.lookUp(id);
    const Result<> allowed = run ? actor.rights.require(needed, run->group, noSuchRun(id)) : run.error();
    return allowed ? std::move(run) : allowed.error();
}

Result<Run> shownTo(SchedulerState &state, const Actor &actor, RunId id)
{
    return withLinksHidden(runFor(state, actor, id, Role::Viewer), actor.rights, state.history);
}

Result<std::optional<RunId>> runOfAction(SchedulerState &state, const QString &key)
{
    if (key.isEmpty())
        return std::nullopt;
    const auto unstored = std::ranges::find(state.newActionKeys, key, &ActionKey::key);
    return unstored != state.newActionKeys.end() ? unstored->run : RunStore(state.history).runOfAction(key);
}

/// `open` makes the fire, unless the key has been used.
Result<Run> fireOnce(SchedulerState &state, const Actor &actor, const QString &key,
                     const std::function<Result<TrackedRun *>()> &open)
{
    const Result<std::optional<RunId>> earlier = runOfAction(state, key);
    if (!earlier)
        return earlier.error();
    if (*earlier)
        return shownTo(state, actor, **earlier);

    const Result<TrackedRun *> opened = open();
    if (!opened)
        return opened.error();
    const TrackedRun &run = **opened;
    if (!key.isEmpty())
        state.newActionKeys.push_back({key, run.id});
    AuditEntry entry = about(*run.owner->job, AuditAction::RunStarted);
    entry.after = fieldsOf(RunFacts{run.id, run.parent, {run.param, run.chosenExecutor}});
    audit(state, actor, entry);
    launchWaitingRuns(state, *run.owner->job);
    return state.lookUp(run.id);
}

/// For these handlers the parameter is the job's code, which is not an operator's to choose.
Result<> checkMayChooseParam(const Actor &actor, const JobEntry &job, const std::optional<QString> &param)
{
    const JobSpec &spec = job.spec();
    const bool isCode = spec.handler == commandHandlerName || spec.handler == httpHandlerName;
    if (isCode && param && *param != spec.param && !actor.rights.allows(Role::Editor, job.record.group))
        return Error{ErrorCode::Forbidden, "param", "another parameter for " + spec.handler + " needs the role editor"};
    return {};
}

Result<QString> chosenAddress(GroupEntry &group, const QString &typed)
{
    if (typed.isEmpty())
        return typed;
    const Result<std::vector<Node *>> nodes = findNodes(group, typed);
    if (!nodes)
        return nodes.error();
    const auto listed = std::ranges::find_if(*nodes, [&](const Node *node) { return group.lists(*node); });
    if (listed == nodes->end() || (*listed)->record.drained)
        return Error{ErrorCode::Conflict,
                     {},
                     quoted(typed) + (listed == nodes->end() ? u" takes no runs of this group"_s : u" is drained"_s)};
    return (*listed)->address();
}

/// A lost run may be going on all the same, on an executor that was only out of reach.
Result<> killEndedRun(SchedulerState &state, const Run &run, bool isFireOpen)
{
    const Node *node = findNode(state, {run.group, {}, run.executor});
    if (run.state == RunState::Lost && node && node->isCarillon() && node->group->lists(*node)) {
        state.outbox.runOrders.emplace_back(StopOrder{node->endpoint(), run.job, {{run.id, {*run.sentAt}}}});
        return {};
    }
    const QString hint =
        isFireOpen ? u"; its fire has other runs open, which killing the whole fire ends"_s : QString();
    return Error{ErrorCode::Conflict, {}, "run " + run.id.text() + " has already ended as " + nameOf(run.state) + hint};
}

} // namespace

Result<Run> startRun(SchedulerState &state, const Actor &actor, JobId id, const RunRequest &request,
                     const QString &actionKey)
{
    return fireOnce(state, actor, actionKey, [&]() -> Result<TrackedRun *> {
        const Result<JobEntry *> job = state.jobFor(actor, id, Role::Operator);
        if (const Result<> allowed = job ? checkMayChooseParam(actor, **job, request.param) : job.error(); !allowed)
            return allowed.error();
        const Result<QString> executor = chosenAddress(*state.registry.find((*job)->record.group), request.executor);
        if (!executor)
            return executor.error().within("executor");
        TrackedRun &run = state.openFire(**job, Cause::Manual, state.now);
        run.param = request.param;
        run.chosenExecutor = *executor;
        return &run;
    });
}

Result<Run> rerun(SchedulerState &state, const Actor &actor, RunId id, const QString &actionKey)
{
    return fireOnce(state, actor, actionKey, [&]() -> Result<TrackedRun *> {
        const Result<Run> past = runFor(state, actor, id, Role::Operator);
        const Result<JobEntry *> job = past ? state.jobFor(actor, past->job, Role::Operator) : past.error();
        if (!job)
            return job.error();
        if (past->dueCount > 1)
            return Error{ErrorCode::Conflict,
                         {},
                         u"run %1 stands for %2 due times, not one"_s.arg(id.value).arg(past->dueCount)};
        const JobRevision &present = *(*job)->record.revision;
        const Result<JobRevision> then =
            past->revision == present.number ? present : JobStore(state.history).revision(past->job, past->revision);
        if (!then)
            return then.error();
        // Neither a command that an editor has withdrawn nor a script's argument may come back as a command.
        const QString param = past->param.value_or(then->spec.param);
        if (const Result<> allowed = checkMayChooseParam(actor, **job, param); !allowed)
            return allowed.error();

        TrackedRun &run = state.openFire(**job, Cause::Rerun, past->due);
        run.parent = past->fire;
        run.param = param;
        return &run;
    });
}

Result<Run> killById(SchedulerState &state, const Actor &actor, RunId id, const KillRequest &request)
{
    const Result<Run> found = runFor(state, actor, id, Role::Operator);
    if (!found)
        return found;
    TrackedRun *run = state.ledger.find(id);
    const bool isFireOpen = run && run->owner && !run->owner->isSettled();
    std::vector<TrackedRun *> victims;
    if (isFireOpen)
        victims = request.wholeFire ? run->owner->runs : std::vector{run};
    std::erase_if(victims, [](const Run *victim) { return !isOpen(victim->state); });
    if (const Result<> sent = victims.empty() ? killEndedRun(state, *found, isFireOpen) : Result<>(); !sent)
        return sent.error();

    for (TrackedRun *victim : victims) {
        killRun(state, *victim, Reason::Operator);
        if (request.force && isOpen(victim->state))
            endRun(state, *victim, RunState::Lost, Reason::Operator);
    }
    audit(state, actor,
          {.action = AuditAction::RunKilled,
           .group = state.registry.find(found->group)->record.spec.name,
           .job = found->job,
           .object = found->jobName,
           .after = fieldsOf(RunFacts{.run = id, .wholeFire = request.wholeFire, .force = request.force})});
    return shownTo(state, actor, id);
}

Result<KillTally> killJob(SchedulerState &state, const Actor &actor, JobId id)
{
    const Result<JobEntry *> job = state.jobFor(actor, id, Role::Operator);
    if (!job)
        return job.error();
    KillTally tally;
    for (Fire *fire : std::vector((*job)->openFires)) {
        if (actor.rights.allows(Role::Operator, fire->group->record.id)) {
            killFire(state, *fire, Reason::Operator);
            ++tally.fires;
        }
    }
    AuditEntry entry = about(**job, AuditAction::RunKilled);
    entry.after = fieldsOf(tally);
    audit(state, actor, entry);
    return tally;
}

} // namespace carillon
