#include "timewheel.h"

namespace carillon {

void TimeWheel::add(Instant time, JobId job)
{
    Slot &slot = m_slots[time];
    slot.jobs.push_back(job);
    slot.isSorted = false;
}

std::optional<Instant> TimeWheel::earliest() const
{
    return m_slots.empty() ? std::nullopt : std::optional(m_slots.begin()->first);
}

std::optional<Position> TimeWheel::takeDue(Instant now)
{
    if (m_slots.empty() || m_slots.begin()->first > now)
        return std::nullopt;
    auto &[time, slot] = *m_slots.begin();
    if (!std::exchange(slot.isSorted, true))
        std::ranges::sort(slot.jobs, std::greater());
    const Position due{time, slot.jobs.back()};
    slot.jobs.pop_back();
    if (slot.jobs.empty())
        m_slots.erase(m_slots.begin());
    return due;
}

} // namespace carillon
