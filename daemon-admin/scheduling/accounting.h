#pragma once

#include "account.h"
#include "schedulerstate.h"

// Changes to users and tokens. Passwords and tokens arrive as hashes, which are made off the scheduler's thread.
// The routes see to it that only administrators manage users.

namespace carillon {

std::vector<User> listUsers(const SchedulerState &state);
Result<User> createUser(SchedulerState &state, const Actor &actor, const NewUser &user, const QString &passwordHash);
/// An empty hash leaves the password as it is. A new password ends the user's other sign-ins.
Result<User> updateUser(SchedulerState &state, const Actor &actor, UserId id, const UserUpdate &update,
                        const QString &passwordHash);
Result<> deleteUser(SchedulerState &state, const Actor &actor, UserId id);

/// A user as it was when the password was checked. To act on one is an error if the password has changed since.
struct CheckedUser : UserRecord
{
    QString renewedHash; ///< To replace one that was imported.
};

enum class SignInKind {
    Api,
    StockWeb, ///< Programs keep these for good, or make one for each call.
};

Result<> signIn(SchedulerState &state, const CheckedUser &checked, SignInKind kind, const QString &address,
                const QString &tokenHash);
Result<> changePassword(SchedulerState &state, const Actor &actor, const UserRecord &checked,
                        const QString &passwordHash);

/// An administrator sees everyone's.
std::vector<Token> listTokens(const SchedulerState &state, const Actor &actor);
Result<Token> createToken(SchedulerState &state, const Actor &actor, const NewToken &request, const QString &tokenHash);
Result<> revokeToken(SchedulerState &state, const Actor &actor, TokenId id);
void noteTokenUse(SchedulerState &state, TokenId id);

} // namespace carillon
