#pragma once

#include "database.h"

namespace carillon {

/// Writes an SQLite database, as of one moment, into a new file. Its writers go on meanwhile.
Result<> copySqliteTo(Database &sqlite, const QString &path);
/// Reads all of an SQLite database, and fails if it is damaged.
Result<> checkSqliteIsSound(Database &sqlite);

/// Copies an SQLite database into a MySQL database that is empty, or holds a copy that was cut short. No admin starts
/// on it until it is whole. Returns the number of rows.
Result<qint64> copyIntoMySql(Database &sqlite, Database &mysql);

} // namespace carillon
