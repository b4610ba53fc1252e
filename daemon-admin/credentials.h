#pragma once

#include "adminsettings.h"
#include "database.h"

namespace carillon {

/// Gives an empty database its first administrator, and returns the executor token. Whatever the settings leave open
/// is generated once and kept in the file, as NAME=VALUE lines that a shell or systemd can read.
Result<QByteArray> establishCredentials(const AdminSettings &settings, const QString &filePath, Database &database);

} // namespace carillon
