#pragma once

#include "runstates.h"
#include "totals.h"

#include <QDateTime>

// Totals in the steps and kinds that the overview draws.

namespace carillon {

/// Each is named, and drawn, as the first of its states.
inline constexpr std::array<RunState, 6> outcomeKinds{RunState::Succeeded, RunState::Failed,  RunState::Missed,
                                                      RunState::Killed,    RunState::Skipped, RunState::Running};
RunStates statesOfKind(size_t kind);
QString wordForKind(size_t kind);

struct Period
{
    Instant from;
    Instant to;

    enum Named { Last24Hours, Today, Yesterday, PastWeek, PastMonth, ThisMonth, LastMonth };
    /// By the viewer's calendar.
    static Period named(Named name, Instant now);

    bool goesByDays() const { return to - from > 72h; }
    TotalsQuery query() const;
    bool operator==(const Period &) const = default;
};

struct OutcomeStep
{
    Period period;
    std::array<qint64, outcomeKinds.size()> counts{};
    qint64 sent = 0;
    Duration delay{}; ///< In all
    Duration longestDelay{};

    Duration meanDelay() const { return delay / std::max<qint64>(sent, 1); }
    bool operator==(const OutcomeStep &) const = default;
};

/// Hours, or the viewer's days, which a change of the clocks makes longer or shorter.
std::vector<OutcomeStep> outcomeSteps(const Period &period, const std::vector<RunTotal> &totals);

} // namespace carillon
