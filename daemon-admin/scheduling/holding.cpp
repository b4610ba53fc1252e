#include "holding.h"

#include "flows.h"
#include "planning.h"
#include "settling.h"

namespace carillon {

namespace {

void hold(SchedulerState &state, TrackedRun &run, const Freeze &freeze)
{
    state.wakeAt(*run.owner->job, freeze.until);
    if (run.reason == Reason::Frozen && run.freeze == freeze.id.value)
        return;
    run.reason = Reason::Frozen;
    run.freeze = freeze.id.value;
    run.detail = freeze.reason;
    run.waitUntil.reset();
    state.ledger.touch(run, TrackedRun::Write::Move);
}

bool hasLaterHeldFire(const Fire &fire)
{
    return std::ranges::any_of(fire.job->openFires, [&fire](const Fire *other) {
        return other->first().id > fire.first().id && other->first().reason == Reason::Frozen && !other->backfillOf;
    });
}

void runLastOfRange(SchedulerState &state, Fire &fire)
{
    TrackedRun &range = fire.first();
    const Instant last = *range.lastDue;
    range.lastDue =
        state.timetableOf(fire.spec()).split(range.due, last - 1ms).fires.value_or(DueRange{range.due, range.due}).last;
    if (--range.dueCount == 1)
        range.lastDue.reset();
    state.ledger.touch(range, TrackedRun::Write::Move);
    range.waitedFor = Reason::Frozen;
    inheritHold(state.openFire(*fire.job, Cause::Misfire, last), range);
    skipFire(state, fire, Reason::Frozen);
}

bool passesThaw(SchedulerState &state, Fire &fire)
{
    TrackedRun &run = fire.first();
    const Misfire rule = fire.backfillOf ? Misfire::All : state.plans.freezes().at({*run.freeze}).onThaw;
    if (rule == Misfire::Skip || (rule == Misfire::Once && hasLaterHeldFire(fire))) {
        skipFire(state, fire, Reason::Frozen);
        return false;
    }
    if (run.dueCount > 1 && rule == Misfire::Once) {
        runLastOfRange(state, fire);
        return false;
    }
    const bool hadItsTurn = run.dueCount == 1 && run.waitedFor == Reason::Frozen;
    state.ledger.stopWaiting(run);
    if (run.cause != Cause::Misfire || hadItsTurn || rule == Misfire::Once)
        return true;
    run.reason = Reason::CatchUp;
    state.wake(*fire.job);
    return false;
}

/// A freeze is for a deploy, so what it has held runs what was deployed.
void adoptPresentRevision(SchedulerState &state, Fire &fire)
{
    const JobRecord &job = fire.job->record;
    if (fire.revision == job.revision || fire.first().group != job.group)
        return;
    fire.revision = job.revision;
    fire.first().revision = job.revision->number;
    state.ledger.touch(fire.first(), TrackedRun::Write::Move);
}

bool passesJitter(SchedulerState &state, Fire &fire)
{
    TrackedRun &run = fire.first();
    if (state.now < *run.waitUntil) {
        state.wakeAt(*fire.job, *run.waitUntil);
        return false;
    }
    if (state.now - *run.waitUntil > fire.spec().grace && fire.spec().misfire == Misfire::Skip) {
        endRun(state, run, RunState::Missed, Reason::TooLate);
        return false;
    }
    state.ledger.stopWaiting(run);
    return true;
}

} // namespace

bool wasAskedFor(const Fire &fire)
{
    return fire.first().cause == Cause::Manual || fire.first().cause == Cause::Rerun;
}

bool passesHolds(SchedulerState &state, Fire &fire)
{
    TrackedRun &run = fire.first();
    if (wasAskedFor(fire))
        return true;
    if (run.cause == Cause::Parent && !passesParents(state, fire))
        return false;
    if (run.reason == Reason::Jitter && !passesJitter(state, fire))
        return false;

    if (const Freeze *freeze = state.plans.freezeOn(fire.job->spec(), state.now)) {
        hold(state, run, *freeze);
        return false;
    }
    if (run.reason == Reason::Frozen && !passesThaw(state, fire))
        return false;
    if (run.freeze)
        adoptPresentRevision(state, fire);
    return true;
}

void holdDueTimes(SchedulerState &state, JobEntry &job, const Freeze &freeze, const DueRange &range)
{
    TrackedRun *last = job.openFires.empty() ? nullptr : &job.openFires.back()->first();
    const Instant lastDue = last ? last->lastDue.value_or(last->due) : Instant();
    if (last && last->reason == Reason::Frozen && last->cause == Cause::Misfire && !last->waitedFor
        && last->owner->revision == job.record.revision
        && state.timetableOf(job.spec()).nextFire(lastDue, lastDue) == range.first) {
        last->dueCount += range.count;
        last->lastDue = range.last;
        state.ledger.touch(*last, TrackedRun::Write::Move);
    } else {
        // As a misfire its row is unique by its id, so a thaw can move it on to any due time.
        hold(state, openRange(state, job, Cause::Misfire, range), freeze);
    }
}

void inheritHold(TrackedRun &run, const Run &range)
{
    run.waitedFor = range.waitedFor;
    run.freeze = range.freeze;
    run.detail = range.detail;
}

} // namespace carillon
