#pragma once

#include "adminsettings.h"

namespace carillon {

// Copies of the database. Each returns what to tell the operator.

/// Of SQLite, also beside a running admin.
Result<QString> backUp(const AdminSettings &settings, const QString &path);
/// Puts a backup in the place of the SQLite database, which is kept beside it, or into an empty MySQL database.
Result<QString> restoreBackup(const AdminSettings &settings, const QString &path, const Clock &clock);
/// For a MySQL database that was loaded from a dump: has run ids jump past those that were given out since.
Result<QString> markRestored(const AdminSettings &settings, const Clock &clock);
/// Copies the stopped admin's SQLite database into its empty MySQL database, and sets the former aside.
Result<QString> moveToMySql(const AdminSettings &settings, const Clock &clock);

} // namespace carillon
