#include "totalsstore.h"

#include "bulkwrite.h"
#include "conditions.h"

namespace carillon {

namespace {

using std::chrono::hours;
using std::chrono::minutes;

using Quarters = std::chrono::duration<qint64, std::ratio<900>>;

QString sqlRows(Duration span, Instant from, Instant to)
{
    return u"(span = %1 AND start >= %2 AND start < %3)"_s.arg(span.count()).arg(toEpochMs(from)).arg(toEpochMs(to));
}

/// The fewest rows that cover this time: hours, and minutes at the ends.
QString sqlCover(Instant from, Instant to)
{
    const Instant firstHour = std::min<Instant>(std::chrono::ceil<hours>(from), to);
    const Instant lastHour = std::max<Instant>(std::chrono::floor<hours>(to), firstHour);
    return u"(%1 OR %2 OR %3)"_s.arg(sqlRows(1min, from, firstHour), sqlRows(1h, firstHour, lastHour),
                                     sqlRows(1min, lastHour, to));
}

QString sqlFineRows(Instant from, Instant to)
{
    return sqlRows(1min, from, to) + u" AND start % %1 <> 0"_s.arg(Duration(Quarters(1)).count());
}

RunTotal readTotal(SqlRow &row)
{
    RunTotal total;
    Duration delay{};
    row.read(total.start, total.group, total.state, total.count, total.sent, delay, total.longestDelay);
    total.meanDelay = delay / std::max<qint64>(total.sent, 1);
    return total;
}

} // namespace

Result<Page<RunTotal>> TotalsStore::totals(const TotalsQuery &asked, const Rights &rights)
{
    const Result<TotalsQuery> query = asked.checked();
    if (!query)
        return query.error();
    const QString keys =
        u"%3 - (%3 - %1) % %2 AS step, %4 AS lane, state"_s.arg(toEpochMs(query->from)).arg(query->step.count());
    const QString lane = query->byGroup ? u"group_id"_s : u"0"_s;
    const QString rest = " AND " + sqlIsVisible("group_id", rights) + " GROUP BY 1, 2, 3";
    const bool fitsHours = query->step % 1h == 0ms && query->from.time_since_epoch() % 1h == 0ms;

    const QString ended = "SELECT " + keys.arg(u"start"_s, lane)
        + ", SUM(total) AS total, SUM(sent), SUM(delay), MAX(longest_delay) FROM run_totals WHERE "
        + (fitsHours ? sqlCover(query->from, query->to) : sqlRows(1min, query->from, query->to)) + rest
        + " HAVING SUM(total) > 0";
    const QString open = "SELECT " + keys.arg(u"due"_s, lane) + ", COUNT(*), 0, 0, 0 FROM "
        + sqlRunsThrough(m_database, "runs_by_state") + " WHERE " + sqlIsOneOf("state", openStates)
        + u" AND due >= %1 AND due < %2"_s.arg(toEpochMs(query->from)).arg(toEpochMs(query->to)) + rest;
    return asPage(m_database.select<RunTotal>(ended + " UNION ALL " + open + " ORDER BY 1, 2, 3", {}, readTotal));
}

Result<std::vector<RunStrand>> TotalsStore::strands(std::optional<Instant> from, std::optional<Instant> to,
                                                    const QString &condition)
{
    constexpr Instant farFuture = std::chrono::sys_days(std::chrono::year(10'000) / 1 / 1);
    const QString cover = sqlCover(std::chrono::floor<Quarters>(from.value_or(Instant())),
                                   std::chrono::ceil<minutes>(to.value_or(farFuture)));
    return m_database.select<RunStrand>(
        "SELECT state, group_id, cause, MIN(first_run), MAX(last_run) FROM run_totals r "
        "WHERE "
            + cover + " AND " + condition + " GROUP BY 1, 2, 3 ORDER BY 5 DESC",
        {}, [](SqlRow &row) {
            RunStrand strand;
            row.read(strand.state, strand.group, strand.cause, strand.first, strand.last);
            return strand;
        });
}

Result<qint64> TotalsStore::countImportedRuns(Instant from, Instant to, RunStates states)
{
    const auto count = m_database.selectNumber("SELECT SUM(total) FROM run_totals WHERE " + sqlCover(from, to)
                                               + u" AND group_id > 0 AND cause = %1 AND "_s.arg(int(Cause::Imported))
                                               + sqlIsOneOf("state", states));
    return count ? Result<qint64>(count->value_or(0)) : count.error();
}

void TotalsStore::add(const RollUp &rollUp)
{
    BulkWrite rows(m_database, "run_totals",
                   "span, start, group_id, state, cause, total, sent, delay, longest_delay, first_run, last_run");
    for (const auto &[key, sums] : rollUp.rows()) {
        rows.add({key.span.count(), key.start, key.group, key.state, key.cause, sums.total, sums.sent,
                  sums.delay.count(), sums.longestDelay.count(), sums.firstRun, sums.lastRun});
    }
    using enum BulkWrite::Merge;
    rows.upsert(5, {Add, Add, Add, Greatest, Least, Greatest});
}

void TotalsStore::replaceUngrouped(const RollUp &rollUp)
{
    std::ignore = m_database.execute("DELETE FROM run_totals WHERE group_id = 0");
    add(rollUp);
}

Result<std::optional<Instant>> TotalsStore::firstFineHour(Instant from, Instant to)
{
    const auto start = m_database.selectNumber("SELECT start FROM run_totals WHERE " + sqlFineRows(from, to)
                                               + " ORDER BY start LIMIT 1");
    if (!start)
        return start.error();
    return *start ? std::optional<Instant>(std::chrono::floor<hours>(fromEpochMs(**start))) : std::nullopt;
}

void TotalsStore::coarsen(Instant hour)
{
    const QString fine = sqlFineRows(hour, hour + 1h);
    RollUp quarters;
    std::ignore = m_database.forEachRow(
        "SELECT start, group_id, state, cause, total, sent, delay, longest_delay, first_run, last_run "
        "FROM run_totals WHERE "
            + fine,
        {}, [&](SqlRow &row) -> Result<> {
            RollUp::Key key{1min};
            RollUp::Sums sums;
            row.read(key.start, key.group, key.state, key.cause, sums.total, sums.sent, sums.delay, sums.longestDelay,
                     sums.firstRun, sums.lastRun);
            key.start = std::chrono::floor<Quarters>(key.start);
            quarters.add(key, sums);
            return {};
        });
    std::ignore = m_database.execute("DELETE FROM run_totals WHERE " + fine);
    add(quarters);
}

} // namespace carillon
