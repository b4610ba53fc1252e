#pragma once

#include "schedule.h"

#include <vector>

namespace carillon {

// Holds the times at which XXL-JOB fired a job against its schedule.

struct Slips
{
    qint64 count = 0;
    Instant first;

    void add(Instant time, qint64 more = 1);
};

struct FireCheck
{
    Slips missed;
    Slips doubled;
};

/// Of the due times after `from`. `fires` are in order, and known to the second.
FireCheck checkFires(const Schedule &schedule, const std::vector<Instant> &fires, Instant from, Instant now);

} // namespace carillon
