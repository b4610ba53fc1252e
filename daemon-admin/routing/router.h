#pragma once

#include "hashring.h"
#include "job.h"

#include <QHash>

#include <random>

namespace carillon {

using Random = std::mt19937;

/// What routing remembers of one job's earlier runs.
struct RouteMemory
{
    std::optional<quint32> turn;
    QHash<QString, quint64> scores; ///< By address: the number of uses for LFU, the time of the last for LRU.
    Route scoredFor = Route::First;
};

/// Chooses among a fixed list of addresses, for the routes that need no probe.
class Router
{
public:
    explicit Router(const QStringList &addresses = {}) : m_addresses(addresses) {}

    /// The index of the chosen address. There must be at least one.
    qsizetype pick(Route route, JobId job, RouteMemory &memory, Random &random);

private:
    qsizetype pickLowestScore(Route route, RouteMemory &memory, quint32 turn) const;

    QStringList m_addresses;
    std::optional<HashRing> m_ring;
};

} // namespace carillon
