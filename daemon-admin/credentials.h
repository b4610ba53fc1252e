#pragma once

#include "adminsettings.h"
#include "datafolder.h"
#include "groupvault.h"

namespace carillon {

/// Migrates the database, gives an empty one its first administrator, and returns the keys. Whatever the settings leave
/// open is generated once and kept in the folder's credentials.env, as NAME=VALUE lines that a shell or systemd can
/// read.
Result<AdminKeys> prepareDatabase(const AdminSettings &settings, const DataFolder &folder, Instant now);

} // namespace carillon
