#include "scheduler.h"

#include "deliveries.h"
#include "launching.h"
#include "membership.h"
#include "planning.h"
#include "statestore.h"
#include "watchdog.h"

namespace carillon {

namespace {

constexpr Duration longestQuietOnDatabase = 5s;

} // namespace

Scheduler::Scheduler(Database &database, const Clock &clock, Random::result_type seed)
    : m_database(database)
    , m_clock(clock)
    , m_random(seed)
{}

Result<qint64> Scheduler::load()
{
    if (!m_state) {
        Result<Snapshot> snapshot = StateStore(m_database).takeOver();
        if (!snapshot)
            return snapshot.error();
        m_state = std::make_unique<SchedulerState>(std::move(*snapshot), m_database, m_clock, m_random);
    }
    return m_state->control.lastChange;
}

Result<Scheduler::Step> Scheduler::step(const std::vector<Command> &commands)
{
    if (const Result<qint64> loaded = load(); !loaded)
        return loaded.error();
    SchedulerState &state = *m_state;
    state.now = m_clock.now();
    state.steadyNow = m_clock.steady();

    for (const Command &command : commands)
        command(state);
    doTimedWork(state);

    Result<std::optional<Change>> change = commit(state);
    if (!change) {
        m_state.reset();
        return change.error();
    }
    return Step{std::exchange(state.outbox, {}), std::move(*change)};
}

void Scheduler::doTimedWork(SchedulerState &state)
{
    storeOlderAcceptances(state);
    if (!m_isFiring)
        return;
    if (state.steadyNow - m_watchedAt >= watchInterval) {
        m_watchedAt = state.steadyNow;
        expireRegistrations(state);
        watchExecutors(state);
    }
    fireDueJobs(state, firesPerStep);
    launchAwakeJobs(state, firesPerStep);
}

Result<std::optional<Change>> Scheduler::commit(SchedulerState &state)
{
    WriteSet writes;
    state.registry.collectWrites(writes);
    state.jobs.collectWrites(writes);
    state.ledger.collectWrites(writes);
    writes.actionKeys = std::exchange(state.newActionKeys, {});

    const bool hasWrites = writes.change != Change();
    if (hasWrites || state.steadyNow - m_heardFromDatabaseAt >= longestQuietOnDatabase) {
        writes.change.number = hasWrites ? ++state.control.lastChange : 0;
        StateStore store(m_database);
        if (const Result<> done =
                hasWrites ? store.commit(state.control, writes, state.now) : store.confirm(state.control);
            !done)
            return done.error();
        m_heardFromDatabaseAt = state.steadyNow;
    }
    state.ledger.noteCommitted();
    state.jobs.noteCommitted();
    return hasWrites ? std::optional(std::move(writes.change)) : std::nullopt;
}

Duration Scheduler::timeToNextStep() const
{
    // The watch also bounds how long a step of the wall clock goes unnoticed.
    if (!m_state || !m_isFiring)
        return watchInterval;
    if (!m_state->awakeJobs.empty())
        return 0ms;

    Duration wait = m_watchedAt + watchInterval - m_clock.steady();
    for (const TimeWheel *wheel : {&m_state->dueTimes, &m_state->wakeTimes}) {
        if (const std::optional<Instant> earliest = wheel->earliest())
            wait = std::min(wait, *earliest - m_clock.now());
    }
    if (!m_state->acceptances.empty())
        wait = std::min(wait, m_state->acceptances.front().time + runningIsStoredAfter - m_clock.steady());
    return std::max(wait, 0ms);
}

} // namespace carillon
