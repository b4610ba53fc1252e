#include "placement.h"

#include "killing.h"
#include "membership.h"
#include "parameters.h"
#include "settling.h"

namespace carillon {

namespace {

/// A stock executor kills what a job is running when a trigger brings other code.
bool runsSameCode(const JobRevision &one, const JobRevision &other)
{
    return one.spec.handler == other.spec.handler && one.scriptSavedAt == other.scriptSavedAt;
}

/// Whoever asks for several at once has said that the job can run beside itself.
bool runsApart(const SchedulerState &state, const Run &run, const Node &node)
{
    return run.cause == Cause::Backfill && node.isCarillon()
        && state.plans.backfillOf(run.job)->request.concurrency > 1;
}

Node *findUsable(const GroupEntry &group, const QString &address)
{
    const auto node = std::ranges::find(group.usable, address, &Node::address);
    return node == group.usable.end() ? nullptr : *node;
}

} // namespace

Placement::Placement(SchedulerState &state, JobEntry &job) : m_state(state), m_job(job)
{
    for (const Fire *fire : job.openFires) {
        for (TrackedRun *run : fire->runs) {
            if (run->node)
                m_placed[run->node].push_back(run);
        }
    }
}

std::optional<Reason> Placement::send(TrackedRun &run)
{
    const Choice choice = choose(run);
    if (const auto *reason = std::get_if<Reason>(&choice))
        return *reason;
    Node &node = *std::get<Node *>(choice);

    // Secrets go to Carillon executors only, so what answers at a typed-in address has to be known first.
    if (!run.owner->group->secrets.isEmpty() && !node.record.registered && !node.hasAnswered && !node.isCarillon()) {
        askWhetherAlive(m_state, node);
        return Reason::Probing;
    }

    const std::vector<TrackedRun *> &company = runsOn(node);
    const Overlap overlap = overlapOn(node, run);
    if (overlap == Overlap::Queue && company.size() >= mostOpenRunsOnAnExecutor)
        return Reason::ExecutorFull;
    // It is not queued there, so that a live fire waits for one run of a backfill at most.
    if (run.cause == Cause::Backfill && !company.empty() && !runsApart(m_state, run, node))
        return Reason::ExecutorFull;
    if (node.hasNoQueue && overlap != Overlap::Skip && !clearTheWay(node, run, overlap))
        return Reason::ExecutorFull;
    if (!node.isCarillon()) {
        const auto runsOtherCode = [&](const TrackedRun *other) {
            return !runsSameCode(*other->owner->revision, *run.owner->revision);
        };
        if (overlap == Overlap::Replace)
            run.replaces = expectKills(m_state, m_job, node, Reason::Replaced);
        else if (std::ranges::any_of(company, runsOtherCode))
            return overlap == Overlap::Skip ? Reason::Overlap : Reason::OlderScript;
    }

    run.hadCompany = !company.empty();
    m_state.ledger.place(run, node, m_state.now);
    m_placed[&node].push_back(&run);
    sendTrigger(m_state, run, overlap);
    return std::nullopt;
}

/// Queues and replaces runs in the stead of an executor that cannot. True once the run can go.
bool Placement::clearTheWay(const Node &node, const TrackedRun &run, Overlap overlap)
{
    for (TrackedRun *other : runsOn(node)) {
        if (overlap == Overlap::Replace && !other->killReason)
            killRun(m_state, *other, Reason::Replaced);
    }
    if (m_state.now < run.notBefore)
        m_state.wakeAt(m_job, run.notBefore);
    return runsOn(node).empty() && m_state.now >= run.notBefore;
}

Placement::Choice Placement::choose(TrackedRun &run)
{
    GroupEntry &group = *run.owner->group;
    if (!run.chosenExecutor.isEmpty()) {
        Node *chosen = findUsable(group, run.chosenExecutor);
        return chosen ? Choice(chosen) : Reason::NoExecutor;
    }
    if (group.usable.empty())
        return Reason::NoExecutor;

    const Route route = run.owner->spec().route;
    if (route == Route::Broadcast)
        return chooseForShard(run);
    if (route == Route::Failover || route == Route::Busyover)
        return chooseByProbe(run);
    return group.usable[group.router.pick(route, m_job.id(), m_job.routeMemory, m_state.random)];
}

Placement::Choice Placement::chooseForShard(TrackedRun &run)
{
    Fire &fire = *run.owner;
    const std::vector<Node *> &members = fire.group->members;
    const bool isUndivided = fire.runs.size() == 1;
    // Skipped whole: with some shards skipped and others run, the work would be half done.
    if (isUndivided && !m_placed.empty() && overlapOf(fire, run) == Overlap::Skip)
        return Reason::Overlap;
    // A member that does not answer still counts, so the total does not depend on whether its death has been noticed.
    if (isUndivided && members.size() > 1) {
        run.shards = int(members.size());
        m_state.ledger.touch(run, TrackedRun::Write::Move);
        for (int shard = 1; shard < run.shards; ++shard)
            m_state.addRun(run, shard, 1);
    }
    if (run.shard < std::ssize(members) && !members[run.shard]->isUnreachable)
        return members[run.shard];
    return std::ranges::min(fire.group->usable, {}, [this](const Node *node) { return runsOn(*node).size(); });
}

Placement::Choice Placement::chooseByProbe(TrackedRun &run)
{
    const GroupEntry &group = *run.owner->group;
    // A run that has waited keeps its reason through later probes, which saves a write for each.
    const Reason meanwhile = run.reason == Reason::AllBusy ? Reason::AllBusy : Reason::Probing;
    if (const std::optional<ProbeReport> report = std::exchange(run.probeReport, {})) {
        if (!report->chosen)
            return afterFailedProbe(run, report->anyAnswered);
        if (Node *chosen = findUsable(group, *report->chosen))
            return chosen;
    }
    if (run.isProbing)
        return meanwhile;

    const bool needsIdle = run.owner->spec().route == Route::Busyover;
    RouteProbe probe{run.id, needsIdle ? std::optional(run.job) : std::nullopt};
    for (const Node *node : group.usable) {
        if (!needsIdle || runsOn(*node).empty())
            probe.candidates.push_back(node->endpoint());
    }
    if (probe.candidates.empty())
        return afterFailedProbe(run, true);
    if (m_state.now < run.notBefore) {
        m_state.wakeAt(m_job, run.notBefore);
        return run.reason.value_or(meanwhile);
    }
    run.isProbing = true;
    m_state.outbox.probes.push_back(std::move(probe));
    return meanwhile;
}

Placement::Choice Placement::afterFailedProbe(TrackedRun &run, bool allBusy)
{
    const bool isBusyover = run.owner->spec().route == Route::Busyover;
    const Overlap overlap = overlapOf(*run.owner, run);
    if (isBusyover && allBusy && overlap != Overlap::Queue)
        return overlap == Overlap::Skip ? Choice(Reason::Overlap) : run.owner->group->usable.front();
    // The end of one of the job's own runs wakes it; what else keeps an executor busy shows only in a new probe.
    if (m_placed.empty()) {
        run.notBefore = m_state.now + pauseBeforeAskingAgain;
        m_state.wakeAt(m_job, run.notBefore);
    } else {
        m_state.wakeAt(m_job, m_state.now + pauseBeforeAskingAgain);
    }
    return isBusyover && allBusy ? Reason::AllBusy : Reason::NoExecutor;
}

Overlap Placement::overlapOn(const Node &node, const TrackedRun &run) const
{
    // A shard that has moved in beside another of its fire must neither be skipped nor replace it.
    const bool joinsSibling =
        std::ranges::any_of(runsOn(node), [&](const TrackedRun *other) { return other->owner == run.owner; });
    return joinsSibling ? Overlap::Queue : overlapOf(*run.owner, run);
}

const std::vector<TrackedRun *> &Placement::runsOn(const Node &node) const
{
    static const std::vector<TrackedRun *> none;
    const auto runs = m_placed.find(&node);
    return runs == m_placed.end() ? none : runs->second;
}

Overlap overlapOf(const Fire &fire, const Run &run)
{
    const JobSpec &spec = fire.spec();
    const auto anyOpen = [&fire](const auto &is) { return std::ranges::any_of(fire.job->openFires, is); };
    if (spec.overlap == Overlap::Queue || anyOpen([](const Fire *other) { return other->backfillOf.has_value(); }))
        return Overlap::Queue;
    // Making a fire up is to cost neither it nor a live one.
    const bool makesUp = spec.overlap == Overlap::Skip
        ? anyOpen([](const Fire *other) { return isMadeUp(*other); })
        : isMadeUp(fire) && (spec.misfire != Misfire::Once || fire.first().freeze);
    return makesUp || run.attempt > 1 ? Overlap::Queue : spec.overlap;
}

void sendTrigger(SchedulerState &state, const TrackedRun &run, Overlap overlap)
{
    const JobRevision &revision = *run.owner->revision;
    const JobSpec &spec = revision.spec;
    Trigger trigger{.key = run.key(),
                    .job = run.job,
                    .handler = spec.handler,
                    .script = spec.script,
                    .scriptSavedAt = revision.scriptSavedAt,
                    .param = paramFor(spec, run, run.owner->first().parents),
                    .overlap = overlap,
                    .timeout = spec.timeout,
                    .shard = run.shard,
                    .shards = run.shards};
    // What answers at a typed-in address is not known before its first reply.
    if (run.node->isCarillon() || !run.node->record.registered)
        trigger.extras = {
            spec.fullName(), run.fire, run.attempt, {run.due}, variablesFor(spec, run.owner->first().parents),
            spec.workdir};
    if (run.node->isCarillon()) {
        trigger.extras->secrets = run.owner->group->secrets;
        trigger.extras->isApart = runsApart(state, run, *run.node);
    }
    state.outbox.runOrders.emplace_back(TriggerOrder{run.node->endpoint(), std::move(trigger)});
}

} // namespace carillon
