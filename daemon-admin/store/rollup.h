#pragma once

#include "run.h"

#include <map>

namespace carillon {

/// What the runs that have ended add to the stored totals. Each counts in the minute and in the hour of its due time.
class RollUp
{
public:
    struct Key
    {
        Duration span;
        Instant start;
        GroupId group;
        RunState state;
        Cause cause;

        auto operator<=>(const Key &) const = default;
    };

    struct Sums
    {
        qint64 total = 0;
        qint64 sent = 0;
        Duration delay{};
        Duration longestDelay{};
        /// No run of this key has an id outside these, which spares a search most of the history.
        RunId firstRun{std::numeric_limits<qint64>::max()};
        RunId lastRun;
    };

    /// With the sign -1, takes back a run whose state is being corrected.
    void count(const Run &run, qint64 sign = 1);
    void add(const Key &key, const Sums &more);
    const std::map<Key, Sums> &rows() const { return m_rows; }

private:
    std::map<Key, Sums> m_rows;
};

} // namespace carillon
