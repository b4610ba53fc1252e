#include "run.h"

namespace carillon {

bool isOpen(RunState state)
{
    return state == RunState::Pending || state == RunState::Running;
}

bool Run::isWaiting() const
{
    return isOpen(state) && executor.isEmpty();
}

bool Run::isPlaced() const
{
    return isOpen(state) && !executor.isEmpty();
}

std::optional<Duration> Run::duration(Instant now) const
{
    // A stock executor does not say when it started a run.
    const std::optional<Instant> start = startedAt ? startedAt : sentAt;
    if (!start || state == RunState::Pending || state == RunState::Skipped || state == RunState::Missed)
        return std::nullopt;
    return std::max(endedAt.value_or(now) - *start, 0ms);
}

} // namespace carillon
