#include "rollup.h"

namespace carillon {

void RollUp::count(const Run &run, qint64 sign)
{
    for (const Duration span : {Duration(1min), Duration(1h)}) {
        Sums &sums = m_rows[{span, run.due - run.due.time_since_epoch() % span, run.group, run.state, run.cause}];
        sums.total += sign * run.dueCount;
        sums.firstRun = std::min(sums.firstRun, run.id);
        sums.lastRun = std::max(sums.lastRun, run.id);
        if (run.sentAt && run.cause == Cause::Schedule && run.attempt == 1) {
            const Duration delay = std::max(*run.sentAt - run.due, 0ms);
            sums.sent += sign;
            sums.delay += sign * delay;
            sums.longestDelay = std::max(sums.longestDelay, delay);
        }
    }
}

} // namespace carillon
