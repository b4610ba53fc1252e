#pragma once

#include "adminsettings.h"
#include "database.h"
#include "datafolder.h"
#include "groupvault.h"

namespace carillon {

/// Gives an empty database its first administrator, and returns the keys. Whatever the settings leave open is generated
/// once and kept in the folder's credentials.env, as NAME=VALUE lines that a shell or systemd can read.
Result<AdminKeys> establishCredentials(const AdminSettings &settings, const DataFolder &folder, Database &database,
                                       Instant now);

} // namespace carillon
