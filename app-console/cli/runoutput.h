#pragma once

#include "invocation.h"

namespace carillon {

/// One run on one line, for where a table's columns cannot be lined up.
QString describeRun(const Run &run, Instant now);

/// Prints the new fire's first run id. With --wait it then waits for the fire, and fails unless that succeeded.
Result<> reportNewFire(Invocation &invocation, const Result<Run> &first);

} // namespace carillon
