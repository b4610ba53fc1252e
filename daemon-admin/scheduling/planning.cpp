#include "planning.h"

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
            recordMissed(dueRange(job.spec().schedule, late.first, late.last - 1ms));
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
    Instant covered = due;
    if (const Instant lastTooLate = state.now - job.spec().grace - 1ms; due > lastTooLate) {
        state.openFire(job, cause, due);
    } else {
        const DueRange late = dueRange(job.spec().schedule, due, lastTooLate);
        covered = late.last;
        // The range reaches past the position, so the job itself has to remember it.
        job.record.accountedUntil = std::max(job.record.accountedUntil, covered);
        state.jobs.touch(job);
        applyMisfirePolicy(state, job, cause, late);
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
