#pragma once

#include "json.h"

namespace carillon {

/// One entry of the change feed: what one transaction touched.
struct Change
{
    qint64 number = 0;
    IdSet groups;
    IdSet jobs;
    IdSet runs;

    /// Takes in a later change.
    void merge(const Change &later)
    {
        number = std::max(number, later.number);
        groups.unite(later.groups);
        jobs.unite(later.jobs);
        runs.unite(later.runs);
    }

    bool operator==(const Change &) const = default;
};

template<>
inline constexpr auto jsonFields<Change> =
    std::tuple{field("number", &Change::number), sparseField("groups", &Change::groups),
               sparseField("jobs", &Change::jobs), sparseField("runs", &Change::runs)};

} // namespace carillon
