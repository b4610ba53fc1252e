#include "planning.h"

#include "holding.h"
#include "launching.h"
#include "settling.h"

namespace carillon {

namespace {

void applyMisfirePolicy(SchedulerState &state, JobEntry &job, Cause cause, const DueRange &late)
{
    const auto recordMissed = [&](const DueRange &range) {
        endRun(state, openRange(state, job, cause, range), RunState::Missed, Reason::TooLate);
    };
    switch (job.spec().misfire) {
    case Misfire::Skip:
        recordMissed(late);
        break;
    case Misfire::Once:
        if (late.count > 1)
            recordMissed(*state.timetableOf(job.spec()).split(late.first, late.last - 1ms).fires);
        state.openFire(job, Cause::Misfire, late.last);
        break;
    case Misfire::All:
        openRange(state, job, Cause::Misfire, late).reason = Reason::CatchUp;
        break;
    }
}

void fireNextDue(SchedulerState &state, JobEntry &job)
{
    const Instant covered = accountFor(state, job, *std::exchange(job.nextDue, {}), Cause::Schedule);
    state.plan(job, covered);
}

} // namespace

TrackedRun &openRange(SchedulerState &state, JobEntry &job, Cause cause, const DueRange &range)
{
    TrackedRun &run = state.openFire(job, cause, range.first);
    run.dueCount = range.count;
    if (range.count > 1)
        run.lastDue = range.last;
    return run;
}

Instant accountFor(SchedulerState &state, JobEntry &job, Instant due, Cause cause)
{
    const JobSpec &spec = job.spec();
    const Duration offset = spec.jitterOffset();
    const Instant lastTooLate = state.now - spec.grace - offset - 1ms;
    const Freeze *freeze = state.plans.freezeOn(spec, state.now);
    // What fell due during a freeze is held, also if no admin was there to see it.
    const bool isHeld = freeze && due >= freeze->from;
    const Instant limit = freeze && !isHeld ? std::min(lastTooLate, freeze->from - 1ms) : lastTooLate;
    const Timetable timetable = state.timetableOf(spec);
    const Timetable::Split range = due <= limit ? timetable.split(due, limit)
        : timetable.isOnCalendar(due)           ? Timetable::Split{DueRange{due, due}}
                                                : Timetable::Split{{}, DueRange{due, due}};
    const Instant covered = std::max(range.fires.value_or(DueRange()).last, range.skips.value_or(DueRange()).last);
    if (due <= limit) {
        // The range reaches past the position, so the job itself has to remember it.
        job.record.accountedUntil = std::max(job.record.accountedUntil, covered);
        state.jobs.touch(job);
    }

    if (range.skips)
        skipForCalendar(state, openRange(state, job, cause, *range.skips));
    if (range.fires && isHeld) {
        holdDueTimes(state, job, *freeze, *range.fires);
    } else if (range.fires && due <= limit) {
        applyMisfirePolicy(state, job, cause, *range.fires);
    } else if (range.fires) {
        TrackedRun &run = state.openFire(job, cause, due);
        if (offset > 0ms) {
            run.reason = Reason::Jitter;
            run.waitUntil = due + offset;
        }
    }
    launchWaitingRuns(state, job);
    return covered;
}

void fireDueJobs(SchedulerState &state, int most)
{
    for (std::optional<Position> due; most > 0 && (due = state.dueTimes.takeDue(state.now));) {
        JobEntry *job = state.jobs.find(due->job);
        if (!job || job->nextDue != due->due)
            continue;
        state.control.position = std::max(state.control.position, *due);
        fireNextDue(state, *job);
        --most;
    }
}

void settleWhatIsOwed(SchedulerState &state, JobEntry &job)
{
    while (job.nextDue && *job.nextDue <= state.horizon())
        fireNextDue(state, job);
    job.record.accountedUntil = std::max(job.record.accountedUntil, state.horizon());
    state.jobs.touch(job);
}

} // namespace carillon
