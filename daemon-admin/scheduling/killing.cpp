#include "killing.h"

#include "settling.h"

namespace carillon {

namespace {

void noteIntent(SchedulerState &state, TrackedRun &run, Reason reason)
{
    if (!run.killReason) {
        run.killReason = reason;
        state.ledger.touch(run);
    }
}

} // namespace

void killRun(SchedulerState &state, TrackedRun &run, Reason reason)
{
    noteIntent(state, run, reason);
    if (run.isWaiting()) {
        endRun(state, run, RunState::Killed, reason);
        return;
    }
    if (!run.node->isCarillon())
        expectKills(state, *run.owner->job, *run.node, reason);
    sendKill(state, run);
}

void killFire(SchedulerState &state, Fire &fire, Reason reason)
{
    for (TrackedRun *run : fire.runs) {
        if (isOpen(run->state))
            killRun(state, *run, reason);
    }
}

std::vector<RunId> expectKills(SchedulerState &state, const JobEntry &job, const Node &node, Reason reason)
{
    std::vector<RunId> doomed;
    for (const Fire *fire : job.openFires) {
        for (TrackedRun *run : fire->runs) {
            if (run->node == &node && !run->killReason) {
                noteIntent(state, *run, reason);
                doomed.push_back(run->id);
            }
        }
    }
    return doomed;
}

void spareReplacedRuns(SchedulerState &state, TrackedRun &replacement)
{
    const std::vector<RunId> doomed = std::exchange(replacement.replaces, {});
    // Then a later trigger, or a kill, is on its way to end them all anyway.
    if (replacement.killReason)
        return;
    for (const RunId id : doomed) {
        if (TrackedRun *run = state.ledger.find(id); run && run->isPlaced()) {
            run->killReason.reset();
            state.ledger.touch(*run);
        }
    }
}

void sendKill(SchedulerState &state, const TrackedRun &run)
{
    state.outbox.runOrders.emplace_back(StopOrder{run.node->endpoint(), run.job, {run.key(), *run.killReason}});
}

} // namespace carillon
