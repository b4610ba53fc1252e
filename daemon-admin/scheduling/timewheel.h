#pragma once

#include "records.h"

#include <map>
#include <vector>

namespace carillon {

/// Jobs in slots by time, taken in (time, job) order. An entry is never removed early: whoever takes one checks that
/// it still holds.
class TimeWheel
{
public:
    void add(Instant time, JobId job);
    std::optional<Instant> earliest() const;
    std::optional<Position> takeDue(Instant now);

private:
    struct Slot
    {
        std::vector<JobId> jobs;
        bool isSorted = false;
    };

    std::map<Instant, Slot> m_slots;
};

} // namespace carillon
