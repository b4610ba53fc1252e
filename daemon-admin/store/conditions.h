#pragma once

#include "rights.h"

namespace carillon {

/// A condition that holds where `column` is one of the ids.
QString sqlContains(const QString &column, const IdSet &ids);

/// A condition that holds where `column` is a group that these rights may view.
QString sqlIsVisible(const QString &column, const Rights &rights);

} // namespace carillon
