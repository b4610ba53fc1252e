#pragma once

#include "importstore.h"
#include "stocksource.h"

namespace carillon {

using Progress = std::function<void(qint64 done, qint64 all)>;

/// Brings over the runs that earlier imports have not, and the results that have come for those that they have. They
/// are inert: none is retried or fires a child. Returns how many are new.
///
/// It writes in small transactions that a running admin need not know of, and goes on where it was stopped.
Result<qint64> importHistory(StockSource &source, Database &target, const Progress &progress);

/// Of each day it adds what the imported runs do not account for, at noon and in no group.
Result<> importDailyTotals(const std::vector<StockDayRow> &days, Database &target, Instant now);

} // namespace carillon
