#include "ledger.h"

namespace carillon {

bool Fire::hasStarted() const
{
    return std::ranges::any_of(runs,
                               [](const Run *run) { return !run->isWaiting() && run->reason != Reason::ShardDone; });
}

TrackedRun &Ledger::restore(const Run &run, JobEntry &job, GroupEntry &group, const RevisionPointer &revision)
{
    const auto [place, isNewFire] = m_fires.try_emplace(run.fire, Fire{&job, &group, revision});
    Fire &fire = place->second;
    if (isNewFire)
        job.openFires.push_back(&fire);
    if (run.cause == Cause::Backfill)
        fire.backfillOf = run.job;

    TrackedRun &tracked = m_runs.try_emplace(run.id, TrackedRun{run, &fire}).first->second;
    fire.runs.push_back(&tracked);
    fire.openRuns += isOpen(run.state) ? 1 : 0;

    return tracked;
}

void Ledger::reopen(const Run &run)
{
    m_runs.try_emplace(run.id, TrackedRun{run});
    m_reopenedRuns.push_back(run.id);
}

TrackedRun *Ledger::find(RunId id)
{
    const auto run = m_runs.find(id);
    return run == m_runs.end() ? nullptr : &run->second;
}

std::vector<const Fire *> Ledger::firesOf(const JobEntry &job) const
{
    std::vector<const Fire *> fires(job.openFires.begin(), job.openFires.end());
    for (const RunId id : m_settledFires) {
        if (const Fire &fire = m_fires.at(id); fire.job == &job)
            fires.push_back(&fire);
    }
    return fires;
}

TrackedRun &Ledger::add(const Run &run, JobEntry &job, GroupEntry &group, const RevisionPointer &revision)
{
    TrackedRun &tracked = restore(run, job, group, revision);
    touch(tracked, TrackedRun::Write::Insert);
    return tracked;
}

void Ledger::place(TrackedRun &run, Node &node, Instant now)
{
    run.node = &node;
    ++node.openRuns;

    run.delivery = Delivery::Sending;
    run.executor = node.address();
    run.executorStart = node.start;
    run.sentAt = now;
    stopWaiting(run);
    if (run.cause == Cause::Schedule && run.attempt == 1 && !run.wasHeld())
        m_figures.dueTimesSent.push_back(run.due);
}

void Ledger::unplace(TrackedRun &run)
{
    release(run);
    run.executor.clear();
    run.executorStart.clear();
    run.sentAt.reset();
    touch(run, TrackedRun::Write::Move);
}

void Ledger::stopWaiting(TrackedRun &run)
{
    if (run.reason && (!run.wasHeld() || run.reason == Reason::Frozen))
        run.waitedFor = run.reason;
    run.reason.reset();
    run.waitUntil.reset();
    touch(run, TrackedRun::Write::Move);
}

void Ledger::end(TrackedRun &run, RunState state, std::optional<Reason> reason, Instant time)
{
    if (isOpen(run.state))
        --run.owner->openRuns;
    else
        m_totals.count(run, -1);
    release(run);
    run.state = state;
    run.reason = reason;
    run.endedAt = time;
    run.waitUntil.reset();
    m_totals.count(run);
    touch(run);
    ++m_figures.endedRuns[size_t(state)];
    if (const std::optional<Duration> taken = run.duration(time))
        m_figures.runDurations.push_back(*taken);
}

void Ledger::settle(Fire &fire, RunState outcome)
{
    fire.first().outcome = outcome;
    touch(fire.first());
    std::erase(fire.job->openFires, &fire);
    m_settledFires.push_back(fire.first().id);
    m_figures.settledFires[size_t(outcome)] += fire.first().dueCount;
}

void Ledger::touch(TrackedRun &run, TrackedRun::Write write)
{
    if (run.pendingWrite == TrackedRun::Write::None)
        m_touched.push_back(&run);
    run.pendingWrite = std::max(run.pendingWrite, write);
}

void Ledger::release(TrackedRun &run)
{
    if (run.node)
        --std::exchange(run.node, nullptr)->openRuns;
}

void Ledger::collectWrites(WriteSet &writes)
{
    std::ranges::sort(m_touched, {}, &Run::id);

    for (TrackedRun *run : std::exchange(m_touched, {})) {
        const TrackedRun::Write write = std::exchange(run->pendingWrite, TrackedRun::Write::None);
        if (write == TrackedRun::Write::Insert)
            writes.newRuns.push_back(run);
        else
            (write == TrackedRun::Write::Move ? writes.movedRuns : writes.advancedRuns).push_back(run);
    }
    writes.totals = std::exchange(m_totals, {});
}

void Ledger::noteCommitted()
{
    for (const RunId id : std::exchange(m_settledFires, {})) {
        const auto fire = m_fires.extract(id);
        for (const TrackedRun *run : fire.mapped().runs)
            m_runs.erase(RunId(run->id));
    }
    for (const RunId id : std::exchange(m_reopenedRuns, {}))
        m_runs.erase(id);
}

} // namespace carillon
