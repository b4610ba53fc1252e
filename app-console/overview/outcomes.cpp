#include "outcomes.h"

#include "look/words.h"

namespace carillon {

namespace {

Instant startOf(QDate day)
{
    return toInstant(day.startOfDay());
}

} // namespace

RunStates statesOfKind(size_t kind)
{
    const RunState first = outcomeKinds[kind];
    return first == RunState::Failed ? failureStates : first == RunState::Running ? openStates : RunStates{first};
}

QString wordForKind(size_t kind)
{
    return outcomeKinds[kind] == RunState::Running ? QCoreApplication::translate("carillon::Words", "Not ended")
                                                   : Words::of(outcomeKinds[kind]);
}

Period Period::named(Named name, Instant now)
{
    const QDateTime local = toLocalTime(now);
    const QDate today = local.date();
    const QDate month(today.year(), today.month(), 1);
    const Instant nextHour = now - Duration(local.time().msecsSinceStartOfDay()) % 1h + 1h;
    const Instant tonight = startOf(today.addDays(1));
    return std::array<Period, 7>{{{nextHour - 24h, nextHour},
                                  {startOf(today), tonight},
                                  {startOf(today.addDays(-1)), startOf(today)},
                                  {startOf(today.addDays(-6)), tonight},
                                  {startOf(today.addMonths(-1).addDays(1)), tonight},
                                  {startOf(month), startOf(month.addMonths(1))},
                                  {startOf(month.addMonths(-1)), startOf(month)}}}[name];
}

TotalsQuery Period::query() const
{
    return {from, to, to - from > mostSteps * 1h ? 24h : 1h, false};
}

std::vector<OutcomeStep> outcomeSteps(const Period &period, const std::vector<RunTotal> &totals)
{
    // Where the admin has summed up whole days, they cannot be cut anew.
    const Duration length = period.query().step;
    std::vector<OutcomeStep> steps;
    for (Instant start = period.from; start < period.to; start = steps.back().period.to) {
        const Instant end =
            period.goesByDays() && length == 1h ? startOf(toLocalTime(start).date().addDays(1)) : start + length;
        steps.push_back({{start, std::min(end, period.to)}});
    }
    for (const RunTotal &total : totals) {
        const auto step =
            std::ranges::upper_bound(steps, total.start, {}, [](const OutcomeStep &each) { return each.period.to; });
        if (step == steps.end())
            continue;
        for (size_t kind = 0; kind < outcomeKinds.size(); ++kind)
            step->counts[kind] += statesOfKind(kind).contains(total.state) ? total.count : 0;
        step->sent += total.sent;
        step->delay += total.meanDelay * total.sent;
        step->longestDelay = std::max(step->longestDelay, total.longestDelay);
    }
    return steps;
}

} // namespace carillon
