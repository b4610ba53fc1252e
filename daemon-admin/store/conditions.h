#pragma once

#include "database.h"
#include "rights.h"
#include "runstates.h"

namespace carillon {

/// How many ranges of ids one statement should name.
inline constexpr size_t rangesPerQuery = 500;
/// MySQL's own clock, in epoch milliseconds.
inline const QString sqlMySqlTime = "CAST(UNIX_TIMESTAMP(NOW(3)) * 1000 AS SIGNED)";

struct SqlFilter
{
    QString condition;
    SqlValues values;

    /// Adds a term with one placeholder, unless the value is NULL.
    void add(const QString &term, const SqlValue &value);
};

/// A condition that holds where `column` is one of the ids.
QString sqlContains(const QString &column, const IdSet &ids);

/// A condition that holds where `column` is a group that these rights may view.
QString sqlIsVisible(const QString &column, const Rights &rights);

QString sqlIsOneOf(const QString &column, RunStates states);

/// The table of runs as `r`, read through this index whatever the planner thinks.
QString sqlRunsThrough(const Database &database, const QString &index);

/// Part of a transaction.
void deleteByIds(Database &database, const QString &table, const std::vector<qint64> &ids);

} // namespace carillon
