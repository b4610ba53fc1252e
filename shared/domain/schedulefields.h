#pragma once

#include "json.h"

namespace carillon {

/// A schedule as it is written.
struct ScheduleFields
{
    std::optional<QString> cron;
    std::optional<Duration> every;
    std::optional<Duration> delay;
    std::optional<QString> at;
    std::optional<QString> zone;
};
template<>
inline constexpr auto jsonFields<ScheduleFields> = std::tuple{
    sparseField("cron", &ScheduleFields::cron),   sparseField("every", &ScheduleFields::every),
    sparseField("delay", &ScheduleFields::delay), sparseField("at", &ScheduleFields::at),
    sparseField("zone", &ScheduleFields::zone),
};

} // namespace carillon
