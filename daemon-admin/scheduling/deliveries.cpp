#include "deliveries.h"

#include "inquiry.h"
#include "killing.h"
#include "membership.h"
#include "settling.h"

namespace carillon {

namespace {

/// The run never reached its executor, so it waits for another without using up a retry.
void takeBack(SchedulerState &state, TrackedRun &run)
{
    const Instant deadline = std::max(*run.sentAt + run.owner->spec().grace, state.now);
    spareReplacedRuns(state, run);
    state.ledger.unplace(run);
    if (run.killReason) {
        endRun(state, run, RunState::Killed, run.killReason);
        return;
    }
    run.reason = Reason::NoExecutor;
    run.waitUntil = run.owner->backfillOf ? std::nullopt : std::optional(deadline);
    state.wake(*run.owner->job);
}

/// A fire that the admin has held up goes by its misfire rule, as it would have if it had not been stored yet.
bool hasMisfired(const SchedulerState &state, const TrackedRun &run)
{
    return isPastGrace(state, run) && run.cause == Cause::Schedule && run.attempt == 1
        && run.owner->spec().misfire == Misfire::Skip;
}

void noteWithheld(SchedulerState &state, TrackedRun &run)
{
    if (!hasMisfired(state, run)) {
        takeBack(state, run);
        return;
    }
    spareReplacedRuns(state, run);
    state.ledger.unplace(run);
    endRun(state, run, RunState::Missed, Reason::TooLate);
}

/// The Go and Node executors have no queue, and say this whatever the job's overlap rule.
bool saysJobIsBusy(const DeliveryReport &report)
{
    const QString &message = report.receipt.message;
    return message.contains("There are tasks running"_L1) || message.contains("same job is running"_L1);
}

/// A stock executor refuses an overlapping run as it does any other, so the circumstances have to tell.
bool isOverlapRefusal(const TrackedRun &run, const DeliveryReport &report)
{
    if (!report.executorStart.isEmpty())
        return report.receipt.reason == Reason::Overlap;
    const bool saysSo =
        saysJobIsBusy(report) || report.receipt.message.contains("Discard Later"_L1, Qt::CaseInsensitive);
    return run.owner->spec().overlap == Overlap::Skip && (saysSo || run.hadCompany);
}

void noteAnswer(SchedulerState &state, TrackedRun &run, const DeliveryReport &report)
{
    const Receipt &receipt = report.receipt;
    if (!report.executorStart.isEmpty())
        run.executorStart = run.node->start = report.executorStart;
    if (receipt.accepted) {
        run.delivery = Delivery::Accepted;
        state.acceptances.push_back({state.steadyNow, run.id, receipt.reason == Reason::Queued});
    } else if (receipt.reason == Reason::ExecutorStopped) {
        markUnreachable(state, *run.node, receipt.message);
        takeBack(state, run);
    } else if (isOverlapRefusal(run, report)) {
        endRun(state, run, RunState::Skipped, Reason::Overlap);
    } else if (saysJobIsBusy(report)) {
        run.node->hasNoQueue = true;
        run.notBefore = state.now + pauseBeforeAskingAgain;
        takeBack(state, run);
    } else {
        spareReplacedRuns(state, run);
        run.message = run.owner->group->withSecretsMasked(receipt.message);
        endRun(state, run, RunState::Failed, receipt.reason.value_or(Reason::Refused));
    }
}

} // namespace

TrackedRun *findPlaced(SchedulerState &state, const RunKey &key)
{
    TrackedRun *run = state.ledger.find(key.id);
    return run && run->isPlaced() && run->key() == key ? run : nullptr;
}

void noteDelivery(SchedulerState &state, const DeliveryReport &report)
{
    TrackedRun *run = findPlaced(state, report.run);
    if (!run)
        return;
    // Once the first sending may have arrived, the failure of a second proves nothing.
    const bool isResend = run->delivery != Delivery::Sending;
    switch (report.outcome) {
    case DeliveryReport::Outcome::Answered:
        if (report.receipt.accepted || !isResend || !report.executorStart.isEmpty())
            noteAnswer(state, *run, report);
        break;
    case DeliveryReport::Outcome::Uncertain:
        markUnreachable(state, *run->node, report.receipt.message);
        if (!isResend)
            doubtDelivery(state, *run);
        break;
    case DeliveryReport::Outcome::Withheld:
        if (!isResend)
            noteWithheld(state, *run);
        break;
    case DeliveryReport::Outcome::Unsent:
        markUnreachable(state, *run->node, report.receipt.message);
        if (!isResend)
            takeBack(state, *run);
        break;
    case DeliveryReport::Outcome::WrongDialect:
        run->node->start.clear();
        if (!isResend)
            takeBack(state, *run);
        break;
    }
}

void dropLateTriggers(SchedulerState &state, Outbox &outbox)
{
    std::erase_if(outbox.runOrders, [&](const auto &order) {
        const auto *start = std::get_if<TriggerOrder>(&order);
        TrackedRun *run = start ? findPlaced(state, start->trigger.key) : nullptr;
        const bool isLate = run && run->delivery == Delivery::Sending && hasMisfired(state, *run);
        if (isLate)
            noteWithheld(state, *run);
        return isLate;
    });
}

bool isPastGrace(const SchedulerState &state, const TrackedRun &run)
{
    return state.now - *run.sentAt > run.owner->spec().grace;
}

void endUndelivered(SchedulerState &state, TrackedRun &run)
{
    endRun(state, run, run.attempt > 1 ? RunState::Failed : RunState::Missed, Reason::NotDelivered);
}

void storeOlderAcceptances(SchedulerState &state)
{
    auto &acceptances = state.acceptances;
    for (; !acceptances.empty(); acceptances.pop_front()) {
        const SchedulerState::Acceptance &oldest = acceptances.front();
        TrackedRun *run = state.ledger.find(oldest.run);
        if (!run || !run->isPlaced() || run->state != RunState::Pending)
            continue;
        if (state.steadyNow - oldest.time < runningIsStoredAfter)
            return;
        if (oldest.isQueued)
            run->reason = Reason::Queued;
        else
            run->state = RunState::Running;
        state.ledger.touch(*run);
    }
}

void noteProbe(SchedulerState &state, const ProbeReport &report)
{
    for (const auto &[endpoint, cause] : report.silent) {
        if (Node *node = findNode(state, endpoint))
            markUnreachable(state, *node, cause);
    }
    if (TrackedRun *run = state.ledger.find(report.run); run && run->isWaiting()) {
        run->isProbing = false;
        run->probeReport = report;
        state.wake(*run->owner->job);
    }
}

} // namespace carillon
