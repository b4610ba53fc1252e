#include "commandtable.h"

#include "wording.h"

namespace carillon {

namespace {

Result<> listTotals(Invocation &invocation)
{
    const bool isForecast = invocation.has("coming");
    const Instant hour = std::chrono::floor<std::chrono::hours>(invocation.clock().now());
    const Instant start = isForecast ? hour : hour - 23h;
    TotalsQuery query{start, start + 24h, 1h, false};
    for (const Result<> &read : {invocation.readMoment("from", query.from), invocation.readMoment("to", query.to),
                                 invocation.read("step", parseDuration, query.step)}) {
        if (!read)
            return read;
    }
    const auto rowOf = [](const RunTotal &total) -> QStringList {
        return {Wording::time(total.start), nameOf(total.state), QString::number(total.count),
                total.sent > 0 ? formatDuration(total.meanDelay) : QString(),
                total.sent > 0 ? formatDuration(total.longestDelay) : QString()};
    };
    return printList(invocation,
                     itemsOf(invocation.call(isForecast ? &ApiClient::forecast : &ApiClient::totals, query)),
                     {"FROM", "STATE", "RUNS", "MEAN DELAY", "LONGEST DELAY"}, rowOf, "Nothing is due in that time.");
}

} // namespace

Command totalsCommand()
{
    return {"totals",
            {},
            "Count runs over time, with their delay",
            "By default for the last 24 hours, or with --coming the next.",
            {{"from", "A time, or how long ago, such as 7d.", "TIME"},
             {"to", "The same.", "TIME"},
             {"step", "Whole minutes. Default: 1h.", "DURATION"},
             {"coming", "Count the fires that the schedules will yield."},
             jsonOption(),
             csvOption()},
            listTotals};
}

} // namespace carillon
