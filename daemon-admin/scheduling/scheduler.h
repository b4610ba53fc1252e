#pragma once

#include "replica.h"
#include "schedulerstate.h"
#include "term.h"

namespace carillon {

/// Moves the state forward in steps. A step is one transaction: the commands that have come in, the fires that are
/// due, and all that follows from them. It has no timer and no thread, so a test can step it through a month.
class Scheduler
{
public:
    static constexpr int firesPerStep = 1000;
    /// After this long without a commit, a step looks whether anyone else has written.
    static constexpr Duration longestQuietOnDatabase = 500ms;

    /// Changes the state. Runs again if its step could not be committed and it is passed in again.
    using Command = std::function<void(SchedulerState &)>;

    /// What may be acted on, now that it is stored.
    struct Step
    {
        Outbox outbox;
        std::vector<FeedEntry> changes;            ///< Those of other admins too.
        std::shared_ptr<const AccessTable> access; ///< If it may have changed.
        StepFigures figures;
    };

    Scheduler(Database &database, const AdminKeys &keys, const Clock &clock, const Term &term,
              Random::result_type seed);

    /// Takes over first, unless the state is loaded. After an error nothing of the step has happened, and the next one
    /// starts from what the database holds; unless the error is `NoReply`, and it may have been committed.
    Result<Step> step(const std::vector<Command> &commands = {});
    /// Whether a commit has had no answer. Until that is settled, only `lookUpCommit` may be called.
    bool isInDoubt() const { return m_doubt.has_value(); }
    /// Returns what `step` would have.
    Result<Step> lookUpCommit();
    /// For outside the term: follows what other admins write, and writes nothing.
    Result<Step> standBy();
    bool isLoaded() const { return bool(m_state); }

    /// How long until a step has something to do without a command.
    Duration timeToNextStep() const;

    /// While it is off, steps take commands but start no run of their own accord.
    void setFiring(bool isFiring) { m_isFiring = isFiring; }

private:
    /// A step between its commit and the answer.
    struct Commit
    {
        Outbox outbox;
        std::optional<FeedEntry> change;
        Error failure;
        StepFigures figures;
    };

    Result<> load();
    void doTimedWork(SchedulerState &state);
    Result<Step> attempt(const std::vector<Command> &commands);
    Result<Step> commit(SchedulerState &state);
    Step conclude(Commit commit);
    Step newsOf(SchedulerState &state, Outbox outbox);

    Database &m_database;
    AdminKeys m_keys;
    const Clock &m_clock;
    const Term &m_term;
    Random m_random;
    Replica m_replica{m_database};
    std::optional<Commit> m_doubt;
    std::optional<Census> m_census; ///< Until a step has passed it on.
    std::unique_ptr<SchedulerState> m_state;
    SteadyTime m_watchedAt;
    SteadyTime m_heardFromDatabaseAt;
    int m_termNumber = 0;
    bool m_isFiring = true;
    bool m_isAccessStale = true;
    bool m_isClockBehind = false;
};

} // namespace carillon
