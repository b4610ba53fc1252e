#include "inquiry.h"

#include "deliveries.h"
#include "placement.h"
#include "runstore.h"
#include "settling.h"

namespace carillon {

namespace {

bool isInDoubt(const SchedulerState &state, const TrackedRun *run)
{
    return run && run->isPlaced() && run->delivery == Delivery::Uncertain && !run->node->isCarillon()
        && !run->killReason && std::chrono::abs(state.now - *run->sentAt) <= latestStockResend;
}

void askLater(SchedulerState &state, TrackedRun &run)
{
    run.awaitedEvidence.reset();
    state.inquiries.push_back({state.steadyNow + settlingDelay, run.key()});
}

void ask(SchedulerState &state, TrackedRun &run, Check::Kind question)
{
    run.awaitedEvidence = question;
    state.outbox.checks.push_back({run.node->endpoint(), question, run.job, {run.key()}});
}

bool saysThereIsNoLog(const Envelope &reply)
{
    return reply.isSuccess() && reply.log && reply.log->isEnd && reply.log->lastLine == 0
        && reply.log->text == "readLog fail, logFile not exists"_L1;
}

bool hasOlderRunInDoubt(const SchedulerState &state, const TrackedRun &run)
{
    return std::ranges::any_of(run.owner->job->openFires, [&](const Fire *fire) {
        return std::ranges::any_of(fire->runs, [&](const TrackedRun *other) {
            return other->id < run.id && other->node == run.node && other->awaitedEvidence && isInDoubt(state, other);
        });
    });
}

/// Whether a later fire of the job has gone out, other than one that is in doubt itself.
bool isOvertaken(SchedulerState &state, const TrackedRun &run)
{
    const auto wentOut = [&](const TrackedRun *other) {
        return !other || (other->sentAt && other->fire > run.fire && !isInDoubt(state, other));
    };
    for (const Fire *fire : run.owner->job->openFires) {
        if (std::ranges::any_of(fire->runs, wentOut))
            return true;
    }
    const Result<std::vector<RunId>> stored = RunStore(state.history).sentAfter(run, state.control.lastRun);
    return !stored || std::ranges::any_of(*stored, [&](RunId id) { return wentOut(state.ledger.find(id)); });
}

void sendAgain(SchedulerState &state, TrackedRun &run)
{
    if (hasOlderRunInDoubt(state, run)) {
        askLater(state, run);
    } else if (isPastGrace(state, run)) {
        endUndelivered(state, run);
    } else if (!isOvertaken(state, run)) {
        run.delivery = Delivery::Sending;
        sendTrigger(state, run, Overlap::Queue);
    }
}

} // namespace

void doubtDelivery(SchedulerState &state, TrackedRun &run)
{
    run.delivery = Delivery::Uncertain;
    if (isInDoubt(state, &run))
        askLater(state, run);
}

void pursueInquiries(SchedulerState &state)
{
    for (; !state.inquiries.empty() && state.inquiries.front().time <= state.steadyNow; state.inquiries.pop_front()) {
        if (TrackedRun *run = findPlaced(state, state.inquiries.front().run); isInDoubt(state, run))
            ask(state, *run, Check::Kind::IdleForResend);
    }
}

void noteEvidence(SchedulerState &state, const CheckReport &report)
{
    const auto &[check, reply] = report;
    TrackedRun *run = findPlaced(state, check.runs.front());
    // An answer that was asked for before the state was last loaded may be from before another admin's resend.
    if (!isInDoubt(state, run) || std::exchange(run->awaitedEvidence, {}) != check.kind)
        return;
    const bool isAboutIdleness = check.kind == Check::Kind::IdleForResend;
    if (reply && reply->extras)
        run->executorStart = run->node->start = reply->extras->start;
    else if (!reply || reply->isTurnedAway() || (isAboutIdleness && !reply->isSuccess()))
        askLater(state, *run);
    else if (isAboutIdleness)
        ask(state, *run, Check::Kind::LogForResend);
    else if (saysThereIsNoLog(*reply))
        sendAgain(state, *run);
}

} // namespace carillon
