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

} // namespace carillon
