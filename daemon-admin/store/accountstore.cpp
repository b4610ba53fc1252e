#include "accountstore.h"

#include "bulkwrite.h"

namespace carillon {

namespace {

const QString userColumns = "id, name, version, roles, password_hash";
const QString tokenColumns =
    "id, user_id, token_hash, name, is_sign_in, scope, created_at, created_from, expires_at, last_used_at";

} // namespace

Result<std::vector<UserRecord>> AccountStore::users()
{
    return m_database.select<UserRecord>(
        "SELECT " + userColumns + " FROM users", {}, [](SqlRow &row) -> Result<UserRecord> {
            UserRecord user;
            QString roles;
            row.read(user.id, user.name, user.version, roles, user.passwordHash);
            const Result<> known = assignFrom(fromJson<UserRoles>(roles.toUtf8(), UnknownKeys::Ignore), user.roles);
            return known ? Result<UserRecord>(user) : known.error();
        });
}

Result<std::vector<TokenRecord>> AccountStore::tokens()
{
    return m_database.select<TokenRecord>(
        "SELECT " + tokenColumns + " FROM tokens", {}, [](SqlRow &row) -> Result<TokenRecord> {
            TokenRecord token;
            QString scope;
            row.read(token.id, token.userId, token.hash, token.name, token.isSignIn, scope, token.createdAt,
                     token.createdFrom, token.expiresAt, token.lastUsedAt);
            const Result<> known = assignFrom(fromJson<TokenScope>(scope.toUtf8(), UnknownKeys::Ignore), token.scope);
            return known ? Result<TokenRecord>(token) : known.error();
        });
}

void AccountStore::write(const WriteSet &writes)
{
    for (const TokenId id : writes.removedTokens)
        std::ignore = m_database.execute("DELETE FROM tokens WHERE id = ?", {id});
    for (const UserId id : writes.removedUsers)
        std::ignore = m_database.execute("DELETE FROM users WHERE id = ?", {id});

    BulkWrite users(m_database, "users", userColumns);
    for (const UserRecord &user : writes.users)
        users.add({user.id, user.name, user.version, QString::fromUtf8(toJson(user.roles)), user.passwordHash});
    users.upsert(1);

    BulkWrite tokens(m_database, "tokens", tokenColumns);
    for (const TokenRecord &token : writes.tokens) {
        tokens.add({token.id, token.userId, token.hash, token.name, token.isSignIn,
                    QString::fromUtf8(toJson(token.scope)), token.createdAt, token.createdFrom, token.expiresAt,
                    token.lastUsedAt});
    }
    tokens.upsert(1);
}

} // namespace carillon
