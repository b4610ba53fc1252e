#pragma once

#include "clock.h"

namespace carillon {

class ManualClock final : public Clock
{
public:
    explicit ManualClock(Instant start) : m_now(start) {}

    Instant now() const override { return m_now; }
    SteadyTime steady() const override { return m_steady; }

    void advance(Duration time)
    {
        m_now += time;
        m_steady += time;
    }
    /// As when someone sets the wall clock.
    void step(Duration time) { m_now += time; }

private:
    Instant m_now;
    SteadyTime m_steady{24h};
};

} // namespace carillon
