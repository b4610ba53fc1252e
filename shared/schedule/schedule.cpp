#include "schedule.h"

namespace carillon {

namespace {

std::optional<Instant> ifLater(Instant time, Instant after)
{
    return time > after ? std::optional(time) : std::nullopt;
}

} // namespace

std::optional<Instant> nextDue(const Schedule &schedule, Instant anchor, Instant after)
{
    if (const auto *cron = std::get_if<CronSchedule>(&schedule))
        return cron->nextAfter(after);
    if (const auto *every = std::get_if<EverySchedule>(&schedule))
        return anchor + every->period * (std::max(after - anchor, 0ms) / every->period + 1);
    if (const auto *delay = std::get_if<DelaySchedule>(&schedule))
        return ifLater(anchor + delay->pause, after);
    if (const auto *at = std::get_if<AtSchedule>(&schedule))
        return ifLater(at->time, after);
    return std::nullopt;
}

DueRange dueRange(const Schedule &schedule, Instant first, Instant limit)
{
    if (const auto *cron = std::get_if<CronSchedule>(&schedule))
        return cron->rangeFrom(first, limit);
    if (const auto *every = std::get_if<EverySchedule>(&schedule)) {
        const qint64 further = (limit - first) / every->period;
        return {first, first + every->period * further, further + 1};
    }
    return {first, first, 1};
}

} // namespace carillon
