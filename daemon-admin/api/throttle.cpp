#include "throttle.h"

#include "timetext.h"

namespace carillon {

namespace {

constexpr Duration longestWait = 15min;
/// One failure is forgotten after each such quiet time.
constexpr Duration forgettingTime = 15min;
constexpr qsizetype mostKeys = 100'000;

struct Counter
{
    QString key;
    int freeFailures = 0;
};

std::array<Counter, 3> countersFor(const QString &user, const QString &address)
{

    return {{{address + u'\n' + user, 5}, {address, 20}, {u'\n' + user, 100}}};
}

} // namespace

Result<> Throttle::begin(const QString &user, const QString &address)
{
    const SteadyTime now = m_clock.steady();
    if (m_failures.size() >= mostKeys)
        m_failures.removeIf(
            [now](const auto &entry) { return entry.value().count - (now - entry.value().last) / forgettingTime < 5; });

    Duration wait{};
    const std::array counters = countersFor(user, address);
    for (const Counter &counter : counters) {
        const Failures failures = m_failures.value(counter.key);
        if (const int excess = failures.count - counter.freeFailures; excess >= 0)
            wait =
                std::max(wait, failures.last + std::min<Duration>(1s * (1 << std::min(excess, 10)), longestWait) - now);
    }
    if (wait > 0ms)
        return Error{ErrorCode::Throttled,
                     {},
                     "too many failed attempts; try again in "
                         + formatDuration(std::chrono::ceil<std::chrono::seconds>(wait))};

    for (const Counter &counter : counters) {
        Failures &failures = m_failures[counter.key];
        const auto remembered = int(std::max<qint64>(failures.count - (now - failures.last) / forgettingTime, 0));
        failures = {remembered + 1, now, failures.count, failures.last};
    }
    return {};
}

void Throttle::succeed(const QString &user, const QString &address)
{
    const std::array counters = countersFor(user, address);
    m_failures.remove(counters.front().key);
    // The wider counts only get this attempt back, or one known password would reset the count for guessing others.
    for (const Counter &counter : {counters[1], counters[2]}) {
        Failures &failures = m_failures[counter.key];
        failures = {failures.countBefore, failures.lastBefore, std::max(failures.countBefore - 1, 0),
                    failures.lastBefore};
        if (failures.count == 0)
            m_failures.remove(counter.key);
    }
}

} // namespace carillon
