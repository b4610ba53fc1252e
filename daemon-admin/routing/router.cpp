#include "router.h"

namespace carillon {

namespace {

/// Each job starts at a place of its own, or all jobs would go to the same executor together.
quint32 nextTurn(RouteMemory &memory, Random &random)
{
    if (!memory.turn)
        memory.turn = random() % 1'000'000;
    return (*memory.turn)++;
}

} // namespace

qsizetype Router::pick(Route route, JobId job, RouteMemory &memory, Random &random)
{
    switch (route) {
    case Route::Last:
        return m_addresses.size() - 1;
    case Route::RoundRobin:
        return nextTurn(memory, random) % m_addresses.size();
    case Route::Random:
        return std::uniform_int_distribution<qsizetype>(0, m_addresses.size() - 1)(random);
    case Route::Hash:
        if (!m_ring)
            m_ring.emplace(m_addresses);
        return m_ring->indexFor(job);
    case Route::Lfu:
    case Route::Lru:
        return pickLowestScore(route, memory, nextTurn(memory, random));
    default:
        return 0;
    }
}

qsizetype Router::pickLowestScore(Route route, RouteMemory &memory, quint32 turn) const
{
    if (std::exchange(memory.scoredFor, route) != route)
        memory.scores.clear();

    QHash<QString, quint64> &scores = memory.scores;
    const auto isScored = [&](const QString &address) { return scores.contains(address); };
    if (scores.size() != m_addresses.size() || !std::ranges::all_of(m_addresses, isScored)) {
        scores.removeIf([this](const auto &entry) { return !m_addresses.contains(entry.key()); });
        // A newcomer draws level with the least used, so that it does not take every run until it has caught up.
        // For LRU it counts as the one used last.
        const auto [lowest, highest] = std::ranges::minmax_element(std::as_const(scores));
        const quint64 start = scores.isEmpty() ? 0 : (route == Route::Lfu ? *lowest : *highest + 1);
        for (const QString &address : m_addresses)
            scores.insert(address, scores.value(address, start));
    }

    qsizetype chosen = turn % m_addresses.size();
    for (qsizetype index = 0; index < m_addresses.size(); ++index) {
        if (scores.value(m_addresses[index]) < scores.value(m_addresses[chosen]))
            chosen = index;
    }
    const quint64 highest = std::ranges::max(std::as_const(scores));
    quint64 &score = scores[m_addresses[chosen]];
    score = (route == Route::Lfu ? score : highest) + 1;
    return chosen;
}

} // namespace carillon
