#pragma once

#include "clock.h"
#include "result.h"

#include <QStringList>

namespace carillon {

/// `carillon-admin import`, with these flags. It prints its report.
Result<> runImport(const QStringList &arguments, const Clock &clock);

} // namespace carillon
