#pragma once

#include "database.h"
#include "rights.h"
#include "runstates.h"

namespace carillon {

/// How many ranges of ids one statement should name.
inline constexpr size_t rangesPerQuery = 500;
/// MySQL's own clock, in epoch milliseconds.
inline const QString sqlMySqlTime = "CAST(UNIX_TIMESTAMP(NOW(3)) * 1000 AS SIGNED)";

/// A condition that holds where `column` is one of the ids.
QString sqlContains(const QString &column, const IdSet &ids);

/// A condition that holds where `column` is a group that these rights may view.
QString sqlIsVisible(const QString &column, const Rights &rights);

QString sqlIsOneOf(const QString &column, RunStates states);

/// The table of runs as `r`, read through this index whatever the planner thinks.
QString sqlRunsThrough(const Database &database, const QString &index);

} // namespace carillon
