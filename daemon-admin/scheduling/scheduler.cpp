#include "scheduler.h"

#include "alarming.h"
#include "deliveries.h"
#include "inquiry.h"
#include "launching.h"
#include "membership.h"
#include "planning.h"
#include "silencing.h"
#include "statestore.h"
#include "watchdog.h"

#include <QLoggingCategory>

namespace carillon {

namespace {

Q_LOGGING_CATEGORY(clockLog, "carillon.clock", QtInfoMsg)

/// A step, or a pause between two, that is longer than this was held up by something.
constexpr Duration longestUsualStep = 5s;

Error notLeading()
{
    return {ErrorCode::Unavailable, {}, "this admin has just stopped leading"};
}

} // namespace

Scheduler::Scheduler(Database &database, const AdminKeys &keys, const Clock &clock, const Term &term,
                     Random::result_type seed)
    : m_database(database)
    , m_keys(keys)
    , m_clock(clock)
    , m_term(term)
    , m_random(seed)
{}

Result<> Scheduler::load()
{
    Result<Snapshot> snapshot =
        StateStore(m_database).takeOver(m_term.holder(), std::bind_front(&Replica::takeJobs, &m_replica));
    auto state = std::make_unique<SchedulerState>(m_database, m_keys, m_clock, m_random);
    if (const Result<> restored = snapshot ? state->restore(std::move(*snapshot)) : snapshot.error(); !restored) {
        const Error &error = restored.error();
        return Error{error.code == ErrorCode::NoReply ? ErrorCode::Storage : error.code, error.subject, error.detail};
    }
    m_state = std::move(state);
    m_isAccessStale = true;
    m_watchedAt = {};
    return {};
}

Result<Scheduler::Step> Scheduler::step(const std::vector<Command> &commands)
{
    const bool wasLoaded = isLoaded();
    Result<Step> done = attempt(commands);
    // Someone else has written or the connection has broken. The step changed nothing, and can be planned again.
    if (!done && wasLoaded && !isLoaded() && done.error().code != ErrorCode::NoReply)
        done = attempt(commands);
    if (!done && done.error().code == ErrorCode::Conflict)
        return Error{ErrorCode::Storage, done.error().subject, done.error().detail};
    return done;
}

Result<Scheduler::Step> Scheduler::standBy()
{
    StateStore store(m_database);
    const Result<Control> control = store.readControl();
    if (!control)
        return control.error();
    // While nobody else has taken over, the state is still good.
    if (m_state && m_state->control.epoch == control->epoch)
        return newsOf(*m_state, {});
    m_state.reset();
    if (const Result<> current = m_replica.catchUp(control->lastChange); !current)
        return current.error();

    Step step{.changes = m_replica.takeNews()};
    m_isAccessStale |= std::ranges::any_of(step.changes, &FeedEntry::changesAccess);
    if (m_isAccessStale) {
        Result<Snapshot> snapshot = store.readAccess();
        SchedulerState state(m_database, m_keys, m_clock, m_random);
        if (const Result<> restored = snapshot ? state.restore(std::move(*snapshot)) : snapshot.error(); !restored)
            return Error{ErrorCode::Storage, restored.error().subject, restored.error().detail};
        step.access = std::make_shared<const AccessTable>(state.directory.accessTable(state.registry));
        m_isAccessStale = false;
    }
    return step;
}

Result<Scheduler::Step> Scheduler::attempt(const std::vector<Command> &commands)
{
    if (const Result<> loaded = m_state ? Result<>() : m_term.isRunning() ? load() : notLeading(); !loaded)
        return loaded.error();
    SchedulerState &state = *m_state;
    const Instant now = m_clock.now();
    const int term = m_term.number();
    // Asked after the time is read, so that a clock that has just jumped cannot move the position.
    if (!m_term.isRunning())
        return notLeading();
    if (std::exchange(m_termNumber, term) != term)
        m_heardFromDatabaseAt = {};
    state.outbox.term = term;
    state.now = now;
    const SteadyTime previous = std::exchange(state.steadyNow, m_clock.steady());
    if (state.steadyNow - previous > longestUsualStep)
        excuseSilence(state, state.steadyNow - previous);

    for (const Command &command : commands)
        command(state);
    doTimedWork(state);
    if (const std::optional<Error> failure = state.failure) {
        m_state.reset();
        return *failure;
    }
    return commit(state);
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
        watchForAlarms(state);
        dropExpiredSilences(state);
        state.plans.setAsideEndedFreezes(state.now);
        m_census = Census::of(state);
        const bool isClockBehind = state.horizon() > state.now + 1s;
        if (isClockBehind && !m_isClockBehind)
            qCWarning(clockLog).noquote()
                << "the clock has been set back; so that nothing repeats, no schedule fires before"
                << formatInstant(state.horizon());
        m_isClockBehind = isClockBehind;
    }
    pursueInquiries(state);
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
    writes.hoursToCoarsen = std::exchange(state.hoursToCoarsen, {});
    writes.alarms = std::exchange(state.alarms.writes, {});
    writes.plans = std::exchange(state.plans.writes, {});
    writes.auditEntries = std::exchange(state.newAuditEntries, {});

    Commit commit{std::exchange(state.outbox, {}), writes.feedEntry(), {}, state.ledger.takeFigures()};
    commit.figures.removedRuns = std::ssize(writes.removedRuns);
    commit.figures.census = std::exchange(m_census, {});
    if (commit.change->parts.empty() && !commit.change->changesAccess && !commit.change->isAudited
        && writes.hoursToCoarsen.empty())
        commit.change.reset();
    else
        commit.change->number = ++state.control.lastChange;
    if (!commit.change && state.steadyNow - m_heardFromDatabaseAt < longestQuietOnDatabase)
        return conclude(std::move(commit));

    StateStore store(m_database);
    const SteadyTime began = m_clock.steady();
    const Result<> done =
        commit.change ? store.commit(state.control, writes, *commit.change, state.now) : store.confirm(state.control);
    if (done) {
        if (commit.change)
            commit.figures.commitTime = m_clock.steady() - began;
        m_heardFromDatabaseAt = state.steadyNow;
        return conclude(std::move(commit));
    }
    if (done.error().code != ErrorCode::NoReply) {
        m_state.reset();
        return done.error();
    }
    commit.failure = done.error();
    m_doubt = std::move(commit);
    return lookUpCommit();
}

Result<Scheduler::Step> Scheduler::lookUpCommit()
{
    const Result<std::optional<bool>> wasCommitted = StateStore(m_database).wasCommitted(m_state->control);
    const Error failure = m_doubt->failure;
    const Error unknown{ErrorCode::NoReply, failure.subject,
                        "the change may or may not have been stored: " + failure.detail};
    if (!wasCommitted)
        return unknown;
    Commit commit = *std::exchange(m_doubt, {});
    if (*wasCommitted == true)
        return conclude(std::move(commit));
    m_state.reset();
    return *wasCommitted ? Error{ErrorCode::Storage, failure.subject, failure.detail} : unknown;
}

Scheduler::Step Scheduler::conclude(Commit commit)
{
    SchedulerState &state = *m_state;
    state.ledger.noteCommitted();
    state.jobs.noteCommitted();
    if (commit.change)
        m_replica.noteOwnChange(*commit.change);
    if (const Instant now = m_clock.now(); now - state.now > longestUsualStep) {
        state.now = now;
        dropLateTriggers(state, commit.outbox);
    }

    m_isAccessStale |= commit.change && commit.change->changesAccess;
    Step step = newsOf(state, std::move(commit.outbox));
    step.figures = std::move(commit.figures);
    return step;
}

Scheduler::Step Scheduler::newsOf(SchedulerState &state, Outbox outbox)
{
    Step step{std::move(outbox), m_replica.takeNews()};
    if (std::exchange(m_isAccessStale, false))
        step.access = std::make_shared<const AccessTable>(state.directory.accessTable(state.registry));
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
    if (!m_state->inquiries.empty())
        wait = std::min(wait, m_state->inquiries.front().time - m_clock.steady());
    if (!m_state->acceptances.empty())
        wait = std::min(wait, m_state->acceptances.front().time + runningIsStoredAfter - m_clock.steady());
    return std::max(wait, 0ms);
}

} // namespace carillon
