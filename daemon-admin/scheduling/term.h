#pragma once

#include "clock.h"

#include <QString>

#include <atomic>

namespace carillon {

/// How long this admin may go on leading, by its own clocks. It ends before the lease does, so that no two admins
/// send at once. Safe from any thread.
class Term
{
public:
    /// With no holder it is that of a sole admin, and has no end. With one it has not begun.
    explicit Term(const Clock &clock, const QString &holder = {});

    const QString &holder() const { return m_holder; }
    bool isRunning() const;
    /// Grows when it begins anew, since another admin may have led in between.
    int number() const { return m_number; }
    void extendTo(Instant end, SteadyTime steadyEnd);
    void end();

private:
    const Clock &m_clock;
    QString m_holder;
    std::atomic<int> m_number = 0;
    // Both, because the steady clock stands still while a machine sleeps, and the other can be set back.
    std::atomic<Instant> m_end = Instant::min();
    std::atomic<SteadyTime> m_steadyEnd = SteadyTime::min();
};

} // namespace carillon
