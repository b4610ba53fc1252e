#include "clock.h"

namespace carillon {

Instant SystemClock::now() const
{
    return std::chrono::floor<Duration>(std::chrono::system_clock::now());
}

SteadyTime SystemClock::steady() const
{
    return std::chrono::floor<Duration>(std::chrono::steady_clock::now());
}

} // namespace carillon
