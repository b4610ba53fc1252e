#pragma once

#include "invocation.h"

// The filter that the commands which list jobs share.

namespace carillon {

QList<QCommandLineOption> jobFilterOptions();
/// `query` gives all but the filter.
Result<std::vector<Job>> jobsAskedFor(Invocation &invocation, JobQuery query, qint64 most);

} // namespace carillon
