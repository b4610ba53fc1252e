#pragma once

#include "database.h"
#include "flow.h"
#include "rights.h"

namespace carillon {

/// Gives each job of the graph its latest fire in one flow of the graph's first job, or in a flow that a job which
/// pairs its parents by day has joined to that one.
Result<> findFiresOfFlow(Database &database, const Rights &rights, const FlowQuery &query, FlowGraph &graph);

} // namespace carillon
