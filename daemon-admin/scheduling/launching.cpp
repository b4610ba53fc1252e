#include "launching.h"

#include "killing.h"
#include "placement.h"
#include "settling.h"

namespace carillon {

namespace {

bool hasDeadline(std::optional<Reason> reason)
{
    return reason == Reason::NoExecutor || reason == Reason::Probing || reason == Reason::AllBusy;
}

/// Due times that `misfire: all` still has to run, kept in one row.
bool isCatchUpRange(const Fire &fire)
{
    return fire.first().reason == Reason::CatchUp;
}

/// One pass over one job's open fires, oldest first.
class Launcher
{
public:
    Launcher(SchedulerState &state, JobEntry &job) : m_state(state), m_job(job), m_placement(state, job) {}

    void run()
    {
        releaseCatchUp();
        int waitingFires = 0;
        // A copy, because fires settle along the way.
        for (Fire *fire : std::vector(m_job.openFires)) {
            if (fire->isSettled() || isCatchUpRange(*fire))
                continue;
            if (fire->hasStarted() || admit(*fire)) {
                // By index, because shards and retries are added along the way.
                for (size_t index = 0; index < fire->runs.size(); ++index) // NOLINT(modernize-loop-convert)
                    launch(*fire->runs[index]);
            }
            const bool isWaiting = !fire->hasStarted() && !fire->isSettled() && fire->first().cause != Cause::Misfire;
            if (isWaiting && ++waitingFires > mostWaitingFires)
                skipFire(m_state, *fire, Reason::TooManyWaiting);
        }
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
        const std::optional<Instant> following = nextDue(remaining.spec().schedule, row.due, row.due);
        if (row.dueCount > 1 && following) {
            m_state.openFire(m_job, Cause::Misfire, row.due, remaining.revision);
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
        wait(fire.first(), Reason::Concurrency);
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
        if (hasDeadline(run.reason) && *run.waitUntil < m_state.now && !run.isProbing && !run.probeReport) {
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
            if (!hasDeadline(reason))
                run.waitUntil.reset();
            else if (!hasDeadline(run.reason))
                run.waitUntil =
                    (run.cause == Cause::Schedule && !run.reason ? run.due : m_state.now) + run.owner->spec().grace;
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
