#pragma once

#include "database.h"
#include "planrecords.h"
#include "queries.h"
#include "rights.h"

namespace carillon {

/// Calendars, freezes and backfills.
class PlanStore
{
public:
    explicit PlanStore(Database &database) : m_database(database) {}

    /// By name.
    Result<std::vector<Calendar>> calendars();
    /// Those that have not ended before this time.
    Result<std::vector<Freeze>> freezesUntil(Instant time);
    /// The active ones, and the latest few of the others. Newest first.
    Result<std::vector<Backfill>> backfills(const Rights &rights, int mostEnded);
    /// All that the scheduler needs.
    Result<Plans> load();

    /// Part of a transaction.
    void write(const PlanWrites &writes);

private:
    template<class T>
    Result<std::vector<T>> select(const QString &rest);

    Database &m_database;
};

} // namespace carillon
