#include "firecheck.h"

namespace carillon {

namespace {

/// XXL-JOB fires up to 5 s late, and its log rounds to the second.
constexpr Duration latest = 6s;
constexpr Duration earliest = 1s;

/// Each fire stands for the oldest due time that it can.
FireCheck checkCron(const CronSchedule &cron, const std::vector<Instant> &fires, Instant from, Instant to)
{
    FireCheck check;
    const std::optional<Instant> first = cron.nextAfter(from);
    std::optional<Instant> due = first;
    for (const Instant fire : fires) {
        if (!first || fire < *first - earliest)
            continue;
        if (due && *due < fire - latest) {
            const DueRange passed = cron.rangeFrom(*due, fire - latest - 1ms);
            // A fire that has waited in a queue is still that of its due time, if no other has come since.
            const std::optional<Instant> following = cron.nextAfter(passed.last);
            const bool isJustLate = !following || *following > fire + earliest;
            check.missed.add(passed.first, passed.count - (isJustLate ? 1 : 0));
            due = isJustLate ? passed.last : following;
        }
        if (due && *due <= fire + earliest)
            due = cron.nextAfter(*due);
        else
            check.doubled.add(fire);
    }
    if (due && *due <= to)
        check.missed.add(*due, cron.rangeFrom(*due, to).count);
    return check;
}

/// XXL-JOB's grid starts again after each miss, so only the gaps tell.
FireCheck checkRate(Duration period, const std::vector<Instant> &fires, Instant from, Instant to)
{
    FireCheck check;
    Instant previous = from;
    const auto countMissed = [&](Instant until) {
        if (const Duration excess = until - previous - period - latest; excess > 0ms)
            check.missed.add(previous + period, (excess - 1ms) / period + 1);
    };
    for (const Instant fire : fires) {
        if (fire <= from)
            continue;
        countMissed(fire);
        if (previous != from && fire - previous + latest < period)
            check.doubled.add(fire);
        previous = fire;
    }
    countMissed(to);
    return check;
}

} // namespace

void Slips::add(Instant time, qint64 more)
{
    if (count == 0)
        first = time;
    count += more;
}

FireCheck checkFires(const Schedule &schedule, const std::vector<Instant> &fires, Instant from, Instant now)
{
    if (const auto *cron = std::get_if<CronSchedule>(&schedule))
        return checkCron(*cron, fires, from, now - 2 * latest);
    if (const auto *every = std::get_if<EverySchedule>(&schedule))
        return checkRate(every->period, fires, from, now - latest);
    return {};
}

} // namespace carillon
