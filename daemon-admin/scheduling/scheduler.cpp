#include "scheduler.h"

#include "deliveries.h"
#include "launching.h"
#include "membership.h"
#include "planning.h"
#include "statestore.h"
#include "watchdog.h"

#include <QLoggingCategory>

namespace carillon {

namespace {

Q_LOGGING_CATEGORY(clockLog, "carillon.clock", QtInfoMsg)

} // namespace

Scheduler::Scheduler(Database &database, const AdminKeys &keys, const Clock &clock, Random::result_type seed)
    : m_database(database)
    , m_keys(keys)
    , m_clock(clock)
    , m_random(seed)
{}

Result<Scheduler::Step> Scheduler::load()
{
    m_state.reset();
    Result<Snapshot> snapshot = StateStore(m_database).takeOver();
    auto state = std::make_unique<SchedulerState>(m_database, m_keys, m_clock, m_random);
    if (const Result<> restored = snapshot ? state->restore(std::move(*snapshot)) : snapshot.error(); !restored)
        return restored.error();
    m_state = std::move(state);
    m_isAccessStale = true;
    return Step{{},
                FeedEntry{m_state->control.lastChange},
                std::make_shared<const AccessTable>(m_state->directory.accessTable(m_state->registry))};
}

Result<Scheduler::Step> Scheduler::step(const std::vector<Command> &commands)
{
    const bool wasLoaded = bool(m_state);
    Result<Step> done = attempt(commands);
    // Someone else has written, so this step changed nothing, and can be planned again on what is there now.
    if (!done && done.error().code == ErrorCode::Conflict && wasLoaded)
        done = attempt(commands);
    return done ? std::move(done) : Error{ErrorCode::Storage, done.error().subject, done.error().detail};
}

Result<Scheduler::Step> Scheduler::attempt(const std::vector<Command> &commands)
{
    if (const Result<Step> loaded = m_state ? Step() : load(); !loaded)
        return loaded.error();
    SchedulerState &state = *m_state;
    state.now = m_clock.now();
    state.steadyNow = m_clock.steady();

    for (const Command &command : commands)
        command(state);
    doTimedWork(state);

    Result<Step> committed = commit(state);
    if (!committed)
        m_state.reset();
    return committed;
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
        const bool isClockBehind = state.horizon() > state.now + 1s;
        if (isClockBehind && !m_isClockBehind)
            qCWarning(clockLog).noquote()
                << "the clock has been set back; so that nothing repeats, no schedule fires before"
                << formatInstant(state.horizon());
        m_isClockBehind = isClockBehind;
    }
    fireDueJobs(state, firesPerStep);
    launchAwakeJobs(state, firesPerStep);
}

Result<Scheduler::Step> Scheduler::commit(SchedulerState &state)
{
    WriteSet writes;
    state.registry.collectWrites(writes);
    state.jobs.collectWrites(writes);
    state.ledger.collectWrites(writes);
    state.directory.collectWrites(writes);
    writes.actionKeys = std::exchange(state.newActionKeys, {});
    writes.removedRuns = std::exchange(state.removedRuns, {});
    writes.auditEntries = std::exchange(state.newAuditEntries, {});

    Step step{std::exchange(state.outbox, {}), writes.feedEntry()};
    if (step.change->parts.empty() && !writes.changesAccess() && writes.auditEntries.empty())
        step.change.reset();
    else
        step.change->number = ++state.control.lastChange;

    if (step.change || state.steadyNow - m_heardFromDatabaseAt >= longestQuietOnDatabase) {
        StateStore store(m_database);
        if (const Result<> done = step.change ? store.commit(state.control, writes, *step.change, state.now)
                                              : store.confirm(state.control);
            !done)
            return done.error();
        m_heardFromDatabaseAt = state.steadyNow;
    }
    if (std::exchange(m_isAccessStale, false) || writes.changesAccess())
        step.access = std::make_shared<const AccessTable>(state.directory.accessTable(state.registry));
    state.ledger.noteCommitted();
    state.jobs.noteCommitted();
    return step;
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
