#pragma once

#include "schedulerstate.h"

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
        std::optional<FeedEntry> change;
        std::shared_ptr<const AccessTable> access; ///< If it may have changed.
    };

    Scheduler(Database &database, const AdminKeys &keys, const Clock &clock, Random::result_type seed);

    /// Loads the state afresh. The step has the number of the last change, and the access table.
    Result<Step> load();
    /// After an error nothing of the step has happened, or, if the commit's reply was lost, all of it; the next step
    /// starts from what the database holds.
    Result<Step> step(const std::vector<Command> &commands = {});
    /// How long until a step has something to do without a command.
    Duration timeToNextStep() const;

    /// While it is off, steps take commands but start no run of their own accord.
    void setFiring(bool isFiring) { m_isFiring = isFiring; }

private:
    void doTimedWork(SchedulerState &state);
    Result<Step> attempt(const std::vector<Command> &commands);
    Result<Step> commit(SchedulerState &state);

    Database &m_database;
    AdminKeys m_keys;
    const Clock &m_clock;
    Random m_random;
    std::unique_ptr<SchedulerState> m_state;
    SteadyTime m_watchedAt;
    SteadyTime m_heardFromDatabaseAt;
    bool m_isFiring = true;
    bool m_isAccessStale = false;
    bool m_isClockBehind = false;
};

} // namespace carillon
