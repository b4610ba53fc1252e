#pragma once

#include "adminsettings.h"

namespace carillon {

/// Performs one of the commands that stand before the options, such as `backup FILE`. Returns what to print.
Result<QString> performCommand(const QStringList &words, const AdminSettings &settings, const Clock &clock);

} // namespace carillon
