#pragma once

#include "accounting.h"
#include "routes.h"
#include "session.h"

namespace carillon {

inline constexpr qint64 largestSignIn = 4096;

/// Checks the password, and answers with a new token once that is stored.
void signInWithPassword(const Services &services, const SignIn &request, SignInKind kind, const QString &address,
                        const Callback<Session> &done);

/// Only of names that exist: another may be a password that was typed into the wrong field.
void auditFailedSignIn(const Services &services, const QString &name, const QString &address);

} // namespace carillon
