#include "watchdog.h"

#include "deliveries.h"
#include "inquiry.h"
#include "killing.h"
#include "membership.h"
#include "placement.h"
#include "results.h"
#include "settling.h"

namespace carillon {

namespace {

constexpr Duration carillonCheckInterval = 3s;
constexpr Duration stockCheckInterval = 15s;
/// With the interval and the timeouts around it, a dead executor's runs are closed within 30 s.
constexpr Duration carillonSilenceLimit = 15s;
constexpr int fewestUnansweredChecks = 3;
/// Longer than the pause before a stock executor tries a callback again.
constexpr Duration stockIdleLimit = 90s;
constexpr size_t runsPerCheck = 5000;

Duration checkIntervalOf(const Node &node)
{
    return node.isCarillon() ? carillonCheckInterval : stockCheckInterval;
}

void checkRuns(SchedulerState &state, Node &node, const std::vector<const TrackedRun *> &runs)
{
    node.checkedAt = state.steadyNow;
    std::map<JobId, std::vector<RunKey>> keysByCheck;
    for (size_t index = 0; index < runs.size(); ++index) {
        const JobId check = node.isCarillon() ? JobId{qint64(index / runsPerCheck)} : runs[index]->job;
        keysByCheck[check].push_back(runs[index]->key());
    }
    const Check::Kind kind = node.isCarillon() ? Check::Kind::RunStatuses : Check::Kind::JobIdle;
    node.checksUnderWay += int(keysByCheck.size());
    for (auto &[job, keys] : keysByCheck)
        state.outbox.checks.push_back({node.endpoint(), kind, job, std::move(keys)});
}

void declareLost(SchedulerState &state, TrackedRun &run, Reason reason)
{
    endRun(state, run, RunState::Lost, run.delivery == Delivery::Accepted ? reason : Reason::Unconfirmed);
}

QStringView journalOf(const QString &start)
{
    return QStringView(start).left(start.indexOf(u'.'));
}

void settleUnknownRun(SchedulerState &state, TrackedRun &run, const QString &start)
{
    // The journal would have the run if it had ever arrived, and a second copy cannot start it twice.
    const bool neverArrived = run.delivery == Delivery::Uncertain && journalOf(run.executorStart) == journalOf(start);
    if (!neverArrived)
        declareLost(state, run, Reason::ExecutorGone);
    else if (run.killReason)
        sendKill(state, run);
    else if (isPastGrace(state, run))
        endUndelivered(state, run);
    else
        sendTrigger(state, run, run.shards > 1 ? Overlap::Queue : overlapOf(*run.owner, run));
}

void noteAnswers(SchedulerState &state, const EnvelopeExtras &reply)
{
    for (const RunStatus &status : reply.runs) {
        noteStatus(state, status);
        TrackedRun *run = findPlaced(state, status.key);
        if (run && status.phase == RunPhase::Unknown)
            settleUnknownRun(state, *run, reply.start);
        else if (run && run->killReason && status.phase != RunPhase::Finished)
            sendKill(state, *run);
    }
}

void noteIdle(SchedulerState &state, const std::vector<TrackedRun *> &runs)
{
    for (TrackedRun *run : runs) {
        if (!run->idleSince)
            run->idleSince = state.steadyNow;
        else if (state.steadyNow - *run->idleSince >= stockIdleLimit)
            declareLost(state, *run, Reason::NoResult);
    }
}

/// Repeats a kill that may not have arrived, unless that would take other runs of the job with it.
void noteBusy(SchedulerState &state, const TrackedRun &run)
{
    for (const Fire *fire : run.owner->job->openFires) {
        for (const TrackedRun *other : fire->runs) {
            if (other->node == run.node && !other->killReason)
                return;
        }
    }
    sendKill(state, run);
}

void noteSilence(SchedulerState &state, Node &node, const std::vector<TrackedRun *> &runs)
{
    if (!node.silentSince)
        node.silentSince = state.steadyNow;
    ++node.unansweredChecks;
    const Duration silence = state.steadyNow - *node.silentSince;

    const bool hasExpired = node.record.lastHeartbeat && state.steadyNow - node.heardAt >= registrationLifetime;
    const bool isGone = node.isCarillon()
        ? silence >= carillonSilenceLimit && node.unansweredChecks >= fewestUnansweredChecks
        : !node.record.registered && (hasExpired || silence >= registrationLifetime);
    if (!isGone)
        return;
    for (TrackedRun *run : runs) {
        const JobSpec &spec = run->owner->spec();
        if (run->killReason || spec.concurrency > 0 || run->attempt <= spec.retries)
            node.abandonedRuns.emplace_back(run->job, run->key());
        declareLost(state, *run, Reason::ExecutorGone);
    }
}

} // namespace

void watchExecutors(SchedulerState &state)
{
    const auto isDue = [&](const Node &node) {
        return node.checksUnderWay == 0 && state.steadyNow - node.checkedAt >= checkIntervalOf(node);
    };
    std::map<Node *, std::vector<const TrackedRun *>> runsByNode;
    for (const auto &[id, run] : state.ledger.runs()) {
        if (!run.node || run.delivery == Delivery::Sending || !isDue(*run.node))
            continue;
        const bool isYoung = std::chrono::abs(state.now - *run.sentAt) < checkIntervalOf(*run.node);
        if (!isYoung || run.delivery == Delivery::Uncertain)
            runsByNode[run.node].push_back(&run);
    }
    for (auto &[node, runs] : runsByNode)
        std::ranges::sort(runs, {}, &Run::id);

    for (auto &[name, group] : state.registry.all()) {
        for (auto &[address, node] : group.nodes) {
            if (node.openRuns == 0)
                node.silentSince.reset();
            if (node.isUnreachable && group.lists(node))
                askWhetherAlive(state, node);
            if (const auto runs = runsByNode.find(&node); runs != runsByNode.end())
                checkRuns(state, node, runs->second);
        }
    }
}

void excuseSilence(SchedulerState &state, Duration outage)
{
    for (auto &[name, group] : state.registry.all()) {
        for (auto &[address, node] : group.nodes) {
            node.heardAt += outage;
            node.silentSince.reset();
        }
    }
    for (auto &[id, run] : state.ledger.runs())
        run.idleSince.reset();
}

void noteCheck(SchedulerState &state, const CheckReport &report)
{
    const auto &[check, reply] = report;
    if (check.kind == Check::Kind::IdleForResend || check.kind == Check::Kind::LogForResend) {
        noteEvidence(state, report);
        return;
    }
    Node *node = findNode(state, check.to);
    if (!node)
        return;
    node->checksUnderWay = std::max(node->checksUnderWay - 1, 0);
    if (reply && reply->extras)
        node->start = reply->extras->start;

    if (check.kind == Check::Kind::Alive) {
        // A Carillon executor that is stopping answers, but with a refusal.
        if (reply && (reply->isSuccess() || !reply->extras))
            markReachable(state, *node);
        else
            markUnreachable(state, *node, reply ? reply->message : reply.error().detail);
        return;
    }

    std::vector<TrackedRun *> runs;
    for (const RunKey &key : check.runs) {
        if (TrackedRun *run = findPlaced(state, key))
            runs.push_back(run);
    }
    if (!reply || reply->isTurnedAway() || (check.kind == Check::Kind::RunStatuses && !reply->extras)) {
        if (!reply)
            markUnreachable(state, *node, reply.error().detail);
        noteSilence(state, *node, runs);
        return;
    }
    node->silentSince.reset();
    node->unansweredChecks = 0;
    if (check.kind == Check::Kind::RunStatuses)
        noteAnswers(state, *reply->extras);
    else if (reply->isSuccess())
        noteIdle(state, runs);
    else if (!runs.empty())
        noteBusy(state, *runs.front());
}

} // namespace carillon
