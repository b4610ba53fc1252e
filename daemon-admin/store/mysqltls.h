#pragma once

class QSqlDatabase;

namespace carillon {

/// Whether an open MySQL connection is encrypted, with the server's certificate and name checked.
bool isVerifiedTls(const QSqlDatabase &connection);

} // namespace carillon
