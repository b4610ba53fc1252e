#pragma once

#include "cronpattern.h"
#include "result.h"

namespace carillon {

/// Reads a Quartz expression (six or seven fields), a crontab line (five) or a nickname such as `@daily`.
/// An error names the field and what it allows.
Result<CronPattern> parseCron(const QString &expression);

} // namespace carillon
