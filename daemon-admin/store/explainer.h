#pragma once

#include "database.h"
#include "explanation.h"
#include "rights.h"

namespace carillon {

/// What became of a due time, from the history, the job's versions and the audit. Of the audit it tells only who
/// stopped the job or killed the run.
Result<Explanation> explainDueTime(Database &database, const Rights &rights, JobId id, const WhyQuery &query,
                                   Instant now);

} // namespace carillon
