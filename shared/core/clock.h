#pragma once

#include <QtGlobal>

#include <chrono>

namespace carillon {

using namespace std::chrono_literals;

using Duration = std::chrono::milliseconds;
/// A moment on the wall clock, in UTC. For schedules and records.
using Instant = std::chrono::sys_time<Duration>;
/// A moment on a clock that never steps. For timeouts.
using SteadyTime = std::chrono::time_point<std::chrono::steady_clock, Duration>;

constexpr qint64 toEpochMs(Instant instant)
{
    return instant.time_since_epoch().count();
}

constexpr Instant fromEpochMs(qint64 milliseconds)
{
    return Instant(Duration(milliseconds));
}

/// The only way to read the time, so that a test can supply its own. Safe from any thread.
class Clock
{
public:
    virtual ~Clock() = default;
    virtual Instant now() const = 0;
    virtual SteadyTime steady() const = 0;
};

class SystemClock final : public Clock
{
public:
    Instant now() const override;
    SteadyTime steady() const override;
};

} // namespace carillon
