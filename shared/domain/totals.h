#pragma once

#include "run.h"

// Counts of runs and of coming fires over time.

namespace carillon {

inline constexpr qint64 mostSteps = 2000;

/// Steps of equal length over a stretch of due times, all in whole minutes.
struct TotalsQuery
{
    Instant from;
    Instant to;
    Duration step = 1h;
    bool byGroup = true;

    /// With `from` and `to` moved outwards to whole minutes.
    Result<TotalsQuery> checked() const;
    Instant startOfStep(Instant time) const { return from + (time - from) / step * step; }
};

template<>
inline constexpr auto jsonFields<TotalsQuery> =
    std::tuple{requiredField("from", &TotalsQuery::from), requiredField("to", &TotalsQuery::to),
               field("step", &TotalsQuery::step), field("byGroup", &TotalsQuery::byGroup)};

/// The runs that were due in one step and are in one state. A forecast counts coming fires as pending.
struct RunTotal
{
    Instant start;
    GroupId group; ///< None if the groups are summed up.
    RunState state = RunState::Succeeded;
    qint64 count = 0;
    qint64 sent = 0; ///< How many of them were scheduled first attempts that were sent. The delays are theirs.
    Duration meanDelay{};
    Duration longestDelay{};

    bool operator==(const RunTotal &) const = default;
};

template<>
inline constexpr auto jsonFields<RunTotal> = std::tuple{
    field("start", &RunTotal::start),
    sparseField("groupId", &RunTotal::group),
    field("state", &RunTotal::state),
    field("count", &RunTotal::count),
    sparseField("sent", &RunTotal::sent),
    sparseField("meanDelay", &RunTotal::meanDelay),
    sparseField("longestDelay", &RunTotal::longestDelay),
};

} // namespace carillon
