#pragma once

#include "settings.h"

namespace carillon {

/// What a stock executor's configuration file says, as this executor's settings.
Result<Settings::Borrowed> readStockSettings(const QString &path, const QProcessEnvironment &environment);

} // namespace carillon
