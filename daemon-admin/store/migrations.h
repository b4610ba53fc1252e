#pragma once

#include "database.h"

namespace carillon {

/// Applies the migrations that the database lacks. Leaves it untouched if a newer Carillon or another program made it.
Result<> migrate(Database &database);
/// An error unless the database has exactly this version's format.
Result<> checkIsMigrated(Database &database);

/// Whether no migration has begun.
Result<bool> isEmpty(Database &database);

} // namespace carillon
