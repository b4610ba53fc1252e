#include "actions.h"

#include "auditing.h"
#include "flows.h"
#include "freezing.h"
#include "jobrules.h"
#include "jobstore.h"
#include "killing.h"
#include "launching.h"
#include "membership.h"
#include "runsearch.h"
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
    QString reason;
};

} // namespace

template<>
constexpr auto jsonFields<RunFacts> =
    std::tuple{field("run", &RunFacts::run),           sparseField("repeats", &RunFacts::repeats),
               embeddedFields(&RunFacts::request),     sparseField("wholeFire", &RunFacts::wholeFire),
               sparseField("force", &RunFacts::force), sparseField("reason", &RunFacts::reason)};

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
Result<Run> fireOnce(SchedulerState &state, const Actor &actor, const QString &key, bool ignoresFreeze,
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
    const bool isMark = run.reason == Reason::Marked;
    AuditEntry entry = about(*run.owner->job, isMark ? AuditAction::RunMarked : AuditAction::RunStarted);
    entry.after = fieldsOf(RunFacts{.run = run.id,
                                    .repeats = run.parent,
                                    .request = {run.param, run.chosenExecutor, ignoresFreeze},
                                    .reason = isMark ? run.message : QString()});
    audit(state, actor, entry);
    launchWaitingRuns(state, *run.owner->job);
    return withLinksHidden(state.lookUp(run.id), actor.rights, state.history);
}

/// For these handlers the parameter is the job's code, which is not an operator's to choose.
Result<> checkMayChooseParam(const Actor &actor, const JobEntry &job, const std::optional<QString> &param)
{
    const JobSpec &spec = job.spec();
    const bool isCode = spec.handler == commandHandlerName || spec.handler == httpHandlerName;
    if (isCode && param && *param != spec.param && !actor.rights.allows(Role::Editor, job.record.group))
        return Error{ErrorCode::Forbidden, "param", "another parameter for " + spec.handler + " needs the role editor"};
    const Result<> valid = param ? checkTemplate(spec, *param) : Result<>();
    return valid ? valid : valid.error().within("param");
}

/// A fire that an operator repeats or marks.
struct PastFire
{
    JobEntry *job = nullptr;
    Run first;
    std::optional<RunId> success; ///< Of the job in the same flow.
};

Result<PastFire> pastFireOf(SchedulerState &state, const Actor &actor, RunId id)
{
    const Result<Run> named = runFor(state, actor, id, Role::Operator);
    const Result<Run> first = named ? state.lookUp(named->fire) : named;
    const Result<JobEntry *> job = first ? state.jobFor(actor, first->job, Role::Operator) : first.error();
    const Result<std::vector<Run>> fires = job ? firesDueAt(state, **job, first->due) : job.error();
    if (!fires)
        return fires.error();
    if (first->dueCount > 1)
        return Error{
            ErrorCode::Conflict, {}, u"run %1 stands for %2 due times, not one"_s.arg(id.value).arg(first->dueCount)};
    PastFire past{*job, *first};
    for (const Run &fire : *fires) {
        if (fire.flow == first->flow && fire.outcome == RunState::Succeeded)
            past.success = fire.id;
        // Or the flow would go on twice.
        if (fire.flow == first->flow && !fire.outcome && first->outcome)
            return Error{ErrorCode::Conflict, {}, "it is being run again, as run " + fire.id.text()};
    }
    return past;
}

Result<> checkCanBeMadeGood(const PastFire &past)
{
    if (!past.first.outcome)
        return Error{ErrorCode::Conflict, {}, "fire " + past.first.id.text() + " has not ended; kill it first"};
    return past.success ? Error{ErrorCode::Conflict, {}, "it has succeeded already, as run " + past.success->text()}
                        : Result<>();
}

TrackedRun &openRepeat(SchedulerState &state, const PastFire &past)
{
    TrackedRun &run = state.openFire(*past.job, Cause::Rerun, past.first.due);
    run.parent = past.first.id;
    run.parents = past.first.parents;
    if (past.first.outcome && !past.success)
        run.flow = past.first.flow;
    return run;
}

/// By shard, what those that need not run again have passed on.
Result<std::map<int, QString>> succeededShardsOf(SchedulerState &state, const PastFire &past)
{
    if (const Result<> open = checkCanBeMadeGood(past); !open)
        return open.error();
    std::map<int, QString> results;
    const Rights all = Rights::all();
    for (RunQuery query{.fire = past.first.id, .limit = largestPage};;) {
        const Result<Page<Run>> page = RunSearch(state.history, all).page(query);
        if (!page)
            return page.error();
        for (const Run &run : page->items) {
            if (run.state == RunState::Succeeded || run.reason == Reason::ShardDone)
                results[run.shard] = resultOf(run, past.job->spec());
        }
        if (page->next.isEmpty())
            return results;
        query.cursor = page->next;
    }
}

void leaveOutShards(SchedulerState &state, TrackedRun &first, int shards, const std::map<int, QString> &done)
{
    first.shards = shards;
    for (int shard = 1; shard < shards; ++shard)
        state.addRun(first, shard, 1);
    for (const auto &[shard, result] : done) {
        first.owner->runs[shard]->result = result;
        endRun(state, *first.owner->runs[shard], RunState::Skipped, Reason::ShardDone);
    }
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
    return fireOnce(state, actor, actionKey, request.ignoresFreeze, [&]() -> Result<TrackedRun *> {
        const Result<JobEntry *> job = state.jobFor(actor, id, Role::Operator);
        if (const Result<> allowed = job ? checkMayChooseParam(actor, **job, request.param) : job.error(); !allowed)
            return allowed.error();
        if (const Result<> free = request.ignoresFreeze ? Result<>() : checkIsNotFrozen(state, **job); !free)
            return free.error();
        const Result<QString> executor = chosenAddress(*state.registry.find((*job)->record.group), request.executor);
        if (!executor)
            return executor.error().within("executor");
        TrackedRun &run = state.openFire(**job, Cause::Manual, state.now);
        run.param = request.param;
        run.chosenExecutor = *executor;

        return &run;
    });
}

Result<Run> rerun(SchedulerState &state, const Actor &actor, RunId id, const RerunRequest &request,
                  const QString &actionKey)
{
    return fireOnce(state, actor, actionKey, request.ignoresFreeze, [&]() -> Result<TrackedRun *> {
        const Result<PastFire> past = pastFireOf(state, actor, id);
        if (!past)
            return past.error();
        const JobRevision &present = *past->job->record.revision;
        const Result<JobRevision> then = past->first.revision == present.number
            ? present
            : JobStore(state.history).revision(past->first.job, past->first.revision);
        if (!then)
            return then.error();
        // Neither a command that an editor has withdrawn nor a script's argument may come back as a command.
        const QString param = past->first.param.value_or(then->spec.param);
        Result<> allowed = checkMayChooseParam(actor, *past->job, param);
        if (allowed && !request.ignoresFreeze)
            allowed = checkIsNotFrozen(state, *past->job);
        std::map<int, QString> done;
        if (allowed && request.takesFailedShardsOnly)
            allowed = assignFrom(succeededShardsOf(state, *past), done);
        if (!allowed)
            return allowed.error();

        TrackedRun &run = openRepeat(state, *past);
        run.param = param;

        if (!done.empty())
            leaveOutShards(state, run, past->first.shards, done);
        return &run;
    });
}

Result<Run> markSucceeded(SchedulerState &state, const Actor &actor, RunId id, const SuccessMark &mark,
                          const QString &actionKey)
{
    return fireOnce(state, actor, actionKey, false, [&]() -> Result<TrackedRun *> {
        const Result<PastFire> past = pastFireOf(state, actor, id);
        const Result<> explained = past ? checkReason(mark.reason) : past.error();
        if (const Result<> open = explained ? checkCanBeMadeGood(*past) : explained; !open)
            return open.error();
        TrackedRun &run = openRepeat(state, *past);
        run.message = mark.reason;
        run.detail = actor.name;
        endRun(state, run, RunState::Succeeded, Reason::Marked);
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
