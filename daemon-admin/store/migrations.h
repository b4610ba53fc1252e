#pragma once

#include "database.h"

namespace carillon {

/// Applies the migrations that the database lacks. Leaves it untouched if a newer Carillon or another program made it.
Result<> migrate(Database &database);

} // namespace carillon
