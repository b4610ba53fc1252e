#include "sweep.h"

#include "alarmstore.h"
#include "totalsstore.h"

namespace carillon {

namespace {

/// A pass takes up where the last left off, less this, for the fires that had not ended long enough ago then.
constexpr Duration overlap = 1h;
/// This often it starts from the beginning, for those that were open or among their job's latest.
constexpr Duration thoroughInterval = 24h;
constexpr int alarmsPerBatch = 500;
/// However short the retention, the overview can show this much by the minute.
constexpr Duration shortestLifeOfMinutes = 31 * 24h;

} // namespace

void Sweep::Batch::applyTo(SchedulerState &state) const
{
    state.removedRuns.append_range(runs);
    for (const Alarm &alarm : alarms) {
        state.alarms.writes.removed.push_back(alarm.id);
        state.alarms.writes.groups.insert(alarm.event.groupId);
    }
    if (hourOfTotals)
        state.hoursToCoarsen.push_back(*hourOfTotals);
}

Result<std::optional<Sweep::Batch>> Sweep::nextBatch(Database &database, Instant now)
{
    if (const Result<> begun = m_isInRound ? Result<>() : beginRound(database); !begun)
        return begun.error();
    if (m_search.isDone() && m_passesLeft.empty())
        return nextOfTheRest(database, now);
    if (m_search.isDone()) {
        beginPass(m_passesLeft.back(), now);
        m_passesLeft.pop_back();
    }
    Result<std::vector<RunInGroup>> runs = m_search.nextBatch(database);
    return runs ? Result<std::optional<Batch>>(Batch{std::move(*runs)}) : runs.error();
}

void Sweep::startOver()
{
    *this = Sweep(m_retention);
}

Result<> Sweep::beginRound(Database &database)
{
    if (const Result<> read = assignFrom(RetentionSearch::retentionsOfJobs(database), m_passesLeft); !read)
        return read;
    if (m_retention)
        m_passesLeft.emplace_back(0);
    m_isInRound = true;
    return {};
}

void Sweep::beginPass(Duration retentionOfJobs, Instant now)
{
    const Instant cutoff = now - (retentionOfJobs > 0ms ? retentionOfJobs : *m_retention);
    Progress &progress = m_progress[retentionOfJobs];
    const bool isThorough = now - progress.thoroughAt >= thoroughInterval;
    m_search.begin(retentionOfJobs, isThorough ? Instant() : progress.cutoff - overlap, cutoff);
    progress = {cutoff, isThorough ? now : progress.thoroughAt};
}

Result<std::optional<Sweep::Batch>> Sweep::nextOfTheRest(Database &database, Instant now)
{
    Batch batch;
    if (m_retention) {
        Result<> read =
            assignFrom(AlarmStore(database).settledBefore(now - *m_retention, alarmsPerBatch), batch.alarms);
        const Instant limit =
            std::chrono::floor<std::chrono::hours>(now - std::max(*m_retention, shortestLifeOfMinutes));
        if (read)
            read = assignFrom(TotalsStore(database).firstFineHour(m_totalsCoarseUntil, limit), batch.hourOfTotals);
        if (!read)
            return read.error();
        m_totalsCoarseUntil = batch.hourOfTotals ? *batch.hourOfTotals + 1h : limit;
    }
    m_isInRound = !batch.isEmpty();
    return m_isInRound ? std::optional(std::move(batch)) : std::nullopt;
}

} // namespace carillon
