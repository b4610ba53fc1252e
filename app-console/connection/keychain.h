#pragma once

#include "profile.h"

// A profile's sign-in token in the system's keychain. Where there is none, the token is kept nowhere.

namespace carillon {

void keepToken(const Profile &profile, const QByteArray &token, const QObject *context, const Callback<> &done);
/// Empty if there is none to be had.
void fetchToken(const Profile &profile, const QObject *context, const std::function<void(const QByteArray &)> &done);
void forgetToken(const Profile &profile);

} // namespace carillon
