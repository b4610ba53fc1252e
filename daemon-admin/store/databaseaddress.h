#pragma once

#include "result.h"

namespace carillon {

enum class SqlDialect { Sqlite, MySql };

struct DatabaseAddress
{
    SqlDialect dialect = SqlDialect::Sqlite;
    QString name; ///< For SQLite, the file.
    QString host;
    int port = 3306;
    QString user;
    QString password;
    QString authoritiesFile; ///< If given, the connection is TLS or fails.

    /// Reads mysql://USER:PASS@HOST:PORT/NAME. An error never repeats the password.
    static Result<DatabaseAddress> parse(const QString &text);

    /// For messages; without the password.
    QString displayName() const;
};

} // namespace carillon
