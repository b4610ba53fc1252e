#include "rollup.h"

namespace carillon {

void RollUp::count(const Run &run, qint64 sign)
{
    Sums sums{.total = sign * run.dueCount, .firstRun = run.id, .lastRun = run.id};
    if (run.sentAt && run.cause == Cause::Schedule && run.attempt == 1 && !run.wasHeld()) {
        sums.sent = sign;
        sums.longestDelay = std::max(*run.sentAt - run.due, 0ms);
        sums.delay = sign * sums.longestDelay;
    }
    for (const Duration span : {Duration(1min), Duration(1h)})
        add({span, run.due - run.due.time_since_epoch() % span, run.group, run.state, run.cause}, sums);
}

void RollUp::add(const Key &key, const Sums &more)
{
    Sums &sums = m_rows[key];
    sums.total += more.total;
    sums.sent += more.sent;
    sums.delay += more.delay;
    sums.longestDelay = std::max(sums.longestDelay, more.longestDelay);
    sums.firstRun = std::min(sums.firstRun, more.firstRun);
    sums.lastRun = std::max(sums.lastRun, more.lastRun);
}

} // namespace carillon
