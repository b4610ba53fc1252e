#pragma once

#include "clock.h"
#include "result.h"

#include <QHash>

namespace carillon {

/// Slows the guessing of passwords. After a few free failures, each further one doubles the wait for the next attempt.
///
/// It counts by user and address together, by address, and far more leniently by user, so that someone who guesses
/// from one place does not lock the user out of all others.
class Throttle
{
public:
    explicit Throttle(const Clock &clock) : m_clock(clock) {}

    /// Counts the attempt as a failure at once, so that attempts side by side gain nothing.
    Result<> begin(const QString &user, const QString &address);
    void succeed(const QString &user, const QString &address);

private:
    struct Failures
    {
        int count = 0;
        SteadyTime last;
        // As they were before the last attempt, which may turn out to be no failure.
        int countBefore = 0;
        SteadyTime lastBefore;
    };

    const Clock &m_clock;
    QHash<QString, Failures> m_failures;
};

} // namespace carillon
