#include "launching.h"

#include "backfilling.h"
#include "holding.h"
#include "killing.h"
#include "placement.h"
#include "settling.h"

#include <ranges>

namespace carillon {

namespace {

constexpr int mostHeldFires = 1000;

bool hasDeadline(std::optional<Reason> reason)
{
    return reason == Reason::NoExecutor || reason == Reason::Probing || reason == Reason::AllBusy;
}

/// Due times that `misfire: all` still has to run, kept in one row.
bool isCatchUpRange(const Fire &fire)
{
    return fire.first().reason == Reason::CatchUp;
}

/// One pass over one job's open fires, oldest first, and those of a backfill last.
class Launcher
{
public:
    Launcher(SchedulerState &state, JobEntry &job) : m_state(state), m_job(job), m_placement(state, job) {}

    void run()
    {
        releaseCatchUp();
        advanceBackfill(m_state, m_job);
        // A copy, because fires settle along the way.
        std::vector<Fire *> fires = m_job.openFires;
        if (m_state.plans.backfillOf(m_job.id()))
            std::ranges::stable_partition(fires,
                                          [](const Fire *fire) { return fire->first().cause != Cause::Backfill; });
        int waitingFires = 0;
        std::vector<Fire *> heldFires;
        for (Fire *fire : fires) {
            if (fire->isSettled() || isCatchUpRange(*fire))
                continue;
            if (fire->hasStarted() || (passesHolds(m_state, *fire) && admit(*fire))) {
                // By index, because shards and retries are added along the way.
                for (size_t index = 0; index < fire->runs.size(); ++index) // NOLINT(modernize-loop-convert)
                    launch(*fire->runs[index]);
            }
            if (fire->hasStarted() || fire->isSettled() || isMadeUp(*fire) || fire->first().reason == Reason::Jitter)
                continue;
            if (fire->first().reason == Reason::Frozen || fire->first().reason == Reason::Parents)
                heldFires.push_back(fire);
            else if (++waitingFires > mostWaitingFires)
                skipFire(m_state, *fire, Reason::TooManyWaiting);
        }
        // The oldest go, so that flows that are stuck keep no later one out.
        for (Fire *fire : heldFires | std::views::reverse | std::views::drop(mostHeldFires))
            skipFire(m_state, *fire, Reason::TooManyWaiting);
    }

private:
    /// Takes the next due time out of a range once the one before it has settled.
    void releaseCatchUp()
    {
        const auto &fires = m_job.openFires;
        const auto range = std::ranges::find_if(fires, [](const Fire *fire) { return isCatchUpRange(*fire); });
        const auto isReleased = [](const Fire *fire) {
            return fire->first().cause == Cause::Misfire && !isCatchUpRange(*fire);
        };
        if (range == fires.end() || std::ranges::any_of(fires, isReleased))
            return;

        const Fire &remaining = **range;
        TrackedRun &row = remaining.first();
        const std::optional<Instant> following = m_state.timetableOf(remaining.spec()).nextFire(row.due, row.due);
        if (row.dueCount > 1 && following && following <= row.lastDue) {
            inheritHold(m_state.openFire(m_job, Cause::Misfire, row.due, remaining.revision), row);
            row.due = *following;
            --row.dueCount;
        } else {
            row.reason.reset();
            row.dueCount = 1;
        }
        if (row.dueCount == 1)
            row.lastDue.reset();
        m_state.ledger.touch(row, TrackedRun::Write::Move);
    }

    /// Whether the job's concurrency lets this fire start. If not, its overlap rule is applied.
    bool admit(Fire &fire)
    {
        const int limit = m_job.spec().concurrency;
        if (limit == 0 || std::ranges::count_if(m_job.openFires, &Fire::hasStarted) < limit)
            return true;

        const Overlap overlap = overlapOf(fire, fire.first());
        if (overlap == Overlap::Skip) {
            skipFire(m_state, fire, Reason::Overlap);
            return false;
        }
        if (overlap == Overlap::Replace)
            makeRoom(fire, limit);
        // Of a rerun, the first shards may be done.
        wait(**std::ranges::find_if(fire.runs, &Run::isWaiting), Reason::Concurrency);
        return false;
    }

    /// Of the fires up to this one, only the newest `limit` are to run.
    void makeRoom(const Fire &newcomer, int limit)
    {
        std::vector<Fire *> rivals;
        for (Fire *fire : m_job.openFires) {
            const bool isOlder = fire->first().id < newcomer.first().id;
            const bool isDying =
                std::ranges::all_of(fire->runs, [](const Run *run) { return run->killReason || !isOpen(run->state); });
            const bool waitsToReplace = isOlder && overlapOf(*fire, fire->first()) == Overlap::Replace;
            if (fire->hasStarted() ? !isDying : waitsToReplace)
                rivals.push_back(fire);
        }
        for (qsizetype index = 0; index <= std::ssize(rivals) - limit; ++index) {
            Fire &rival = *rivals[index];
            if (rival.hasStarted())
                killFire(m_state, rival, Reason::Replaced);
            else
                skipFire(m_state, rival, Reason::Replaced);
        }
    }

    void launch(TrackedRun &run)
    {
        if (!run.isWaiting())
            return;
        if (run.reason == Reason::Backoff && *run.waitUntil > m_state.now) {
            m_state.wakeAt(m_job, *run.waitUntil);
            return;
        }
        if (hasDeadline(run.reason) && run.waitUntil && *run.waitUntil < m_state.now && !run.isProbing
            && !run.probeReport) {
            giveUp(run);
            return;
        }

        // A run may not overtake an older one, unless it is bound for an executor of its own.
        const bool keepsOrder = run.chosenExecutor.isEmpty() && run.shards == 1 && !run.isProbing && !run.probeReport;
        const std::optional<Reason> obstacle = keepsOrder && m_obstacle ? m_obstacle : m_placement.send(run);
        if (obstacle == Reason::Overlap) {
            endRun(m_state, run, RunState::Skipped, Reason::Overlap);
        } else if (obstacle) {
            wait(run, *obstacle);
            if (run.chosenExecutor.isEmpty() && run.shards == 1)
                m_obstacle = obstacle;
        }
    }

    void giveUp(TrackedRun &run)
    {
        const Reason reason = run.reason == Reason::Probing ? Reason::TooLate : *run.reason;
        // A retry that finds no executor is one more failed attempt, so that the remaining ones are still made.
        endRun(m_state, run, run.attempt > 1 ? RunState::Failed : RunState::Missed, reason);
    }

    void wait(TrackedRun &run, Reason reason)
    {
        if (run.reason != reason) {
            if (!hasDeadline(reason) || run.owner->backfillOf)
                run.waitUntil.reset();
            else if (!hasDeadline(run.reason))
                run.waitUntil = (run.cause == Cause::Schedule && !run.reason && !run.wasHeld() ? run.due : m_state.now)
                    + run.owner->spec().grace;
            run.reason = reason;
            m_state.ledger.touch(run);
        }
        if (run.waitUntil && !run.isProbing)
            m_state.wakeAt(m_job, *run.waitUntil + 1ms);
        run.owner->group->waitingJobs.insert(m_job.id());
    }

    SchedulerState &m_state;
    JobEntry &m_job;
    Placement m_placement;
    std::optional<Reason> m_obstacle;
};

} // namespace

void launchWaitingRuns(SchedulerState &state, JobEntry &job)
{
    Launcher(state, job).run();
}

void launchAwakeJobs(SchedulerState &state, int most)
{
    while (const std::optional<Position> wake = state.wakeTimes.takeDue(state.now)) {
        if (JobEntry *job = state.jobs.find(wake->job); job && job->wakeTime == wake->due) {
            job->wakeTime.reset();
            state.wake(*job);
        }
    }
    const size_t mostOrders = state.outbox.runOrders.size() + most;
    for (; most > 0 && state.outbox.runOrders.size() < mostOrders && !state.awakeJobs.empty(); --most) {
        JobEntry *job = state.jobs.find(state.awakeJobs.front());
        state.awakeJobs.pop_front();
        if (job) {
            job->isAwake = false;
            launchWaitingRuns(state, *job);
        }
    }
}

} // namespace carillon
