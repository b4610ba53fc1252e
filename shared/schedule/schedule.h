#pragma once

#include "cronschedule.h"

#include <variant>

namespace carillon {

struct ManualSchedule
{
    bool operator==(const ManualSchedule &) const = default;
};

/// On a grid that starts at the anchor, so it never drifts.
struct EverySchedule
{
    Duration period;
    bool operator==(const EverySchedule &) const = default;
};

/// Once after the anchor, which moves to the end of each fire.
struct DelaySchedule
{
    Duration pause;
    bool operator==(const DelaySchedule &) const = default;
};

struct AtSchedule
{
    Instant time;
    bool operator==(const AtSchedule &) const = default;
};

using Schedule = std::variant<ManualSchedule, CronSchedule, EverySchedule, DelaySchedule, AtSchedule>;

/// The first due time later than `after`. Only `every` and `delay` use the anchor.
std::optional<Instant> nextDue(const Schedule &schedule, Instant anchor, Instant after);

/// The due time `first` and those that follow it up to `limit`.
DueRange dueRange(const Schedule &schedule, Instant first, Instant limit);

} // namespace carillon
