#pragma once

#include "clock.h"
#include "dialect.h"
#include "rights.h"

namespace carillon {

/// On whose behalf something is done.
struct Actor
{
    QString name;
    QString address;
    Rights rights;
    UserId user;
    TokenId token;
    QString tokenName; ///< Empty for a sign-in.

    /// A token that could make tokens could outgrow its own scope and expiry, so only an administrator's may.
    bool managesAccount() const { return tokenName.isEmpty() || rights.isAdministrator(); }
};

struct ExecutorCaller
{
    QByteArray token;
    QString address;
    QString group; ///< The one that it says that it serves, if it says so.
    std::optional<Runtime> runtime;
    std::optional<Instant> calledAt;
};

inline Error wrongExecutorToken()
{
    return {ErrorCode::Unauthorized, {}, "the access token is wrong"};
}

} // namespace carillon
