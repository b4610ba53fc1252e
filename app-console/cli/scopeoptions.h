#pragma once

#pragma once

#include "invocation.h"

// The choice of many jobs at once, by group and label.

namespace carillon {

QList<QCommandLineOption> scopeOptions();
bool hasScope(const Invocation &invocation);
Result<JobScope> scopeOf(Invocation &invocation);

/// Acts on the scope, and prints how many jobs that changed.
Result<> actOnScope(Invocation &invocation, BulkAction action);

} // namespace carillon
