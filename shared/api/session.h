#pragma once

#include "rights.h"

namespace carillon {

struct SignIn
{
    QString user;
    QString password;
};

template<>
inline constexpr auto jsonFields<SignIn> =
    std::tuple{requiredField("user", &SignIn::user), requiredField("password", &SignIn::password)};

struct Session
{
    QString user;
    QString version; ///< The admin's
    QString token;   ///< Only in the answer to a sign-in.
    Rights rights;
};

template<>
inline constexpr auto jsonFields<Session> =
    std::tuple{requiredField("user", &Session::user), field("version", &Session::version),
               sparseField("token", &Session::token), field("rights", &Session::rights)};

} // namespace carillon
