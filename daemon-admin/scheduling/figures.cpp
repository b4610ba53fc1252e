#include "figures.h"

#include "membership.h"

namespace carillon {

Census Census::of(SchedulerState &state)
{
    Census census{.jobs = std::ssize(state.jobs.all())};
    for (const auto &[id, run] : state.ledger.runs()) {
        if (run.isPlaced())
            ++census.placedRuns;
        else if (run.isWaiting() && run.reason)
            ++census.waitingRuns[size_t(*run.reason)];
    }
    for (const auto &[name, group] : state.registry.all()) {
        for (const auto &[address, node] : group.nodes)
            ++census.executors[size_t(stateOf(node))];
    }
    return census;
}

} // namespace carillon
