#pragma once

#include "adminsettings.h"

// What the machine's owner can do without any credential, because they can open the database anyway.
// It works whether or not the admin is running, and is audited.

namespace carillon {

/// Gives the user a new random password, which it returns, and ends the user's sign-ins.
Result<QString> resetPassword(const AdminSettings &settings, const QString &user, const Clock &clock);

/// For when the key file is lost: drops what is sealed and cannot be opened. Says what that was.
Result<QString> forgetSecrets(const AdminSettings &settings, const Clock &clock);

/// For after a write from outside, so that the next command finds it in effect.
void waitUntilAdminsKnow();

} // namespace carillon
