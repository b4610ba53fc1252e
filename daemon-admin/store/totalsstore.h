#pragma once

#include "database.h"
#include "queries.h"
#include "rights.h"
#include "rollup.h"
#include "totals.h"

namespace carillon {

/// The ended runs of one state, group and cause. The index by state holds them side by side, in order of id.
struct RunStrand
{
    RunState state = RunState::Succeeded;
    GroupId group;
    Cause cause = Cause::Schedule;
    RunId first;
    RunId last;
};

/// The totals that are rolled up from the history. They outlive the runs that they count.
class TotalsStore
{
public:
    explicit TotalsStore(Database &database) : m_database(database) {}

    /// Open runs are counted too.
    Result<Page<RunTotal>> totals(const TotalsQuery &asked, const Rights &rights);
    /// Those that have runs due in this time and meet the condition, the one with the newest run first.
    Result<std::vector<RunStrand>> strands(std::optional<Instant> from, std::optional<Instant> to,
                                           const QString &condition);

    Result<qint64> countImportedRuns(Instant from, Instant to, RunStates states);
    /// The first hour between these two that still has totals for single minutes.
    Result<std::optional<Instant>> firstFineHour(Instant from, Instant to);

    /// Part of a transaction.
    void add(const RollUp &rollUp);
    /// The same, in place of the totals that are in no group.
    void replaceUngrouped(const RollUp &rollUp);
    /// Part of a transaction. Sums up the hour's minutes by quarters, which still fit the days of every time zone.
    void coarsen(Instant hour);

private:
    Database &m_database;
};

} // namespace carillon
