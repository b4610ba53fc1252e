#include "accountstore.h"

namespace carillon {

Result<std::vector<UserRecord>> AccountStore::users()
{
    return m_database.select<UserRecord>("SELECT id, name, password_hash FROM users", {}, [](SqlRow &row) {
        UserRecord user;
        row.read(user.id, user.name, user.passwordHash);
        return user;
    });
}

Result<std::vector<TokenRecord>> AccountStore::tokens()
{
    return m_database.select<TokenRecord>("SELECT token_hash, user_id, expires_at FROM tokens", {}, [](SqlRow &row) {
        TokenRecord token;
        row.read(token.hash, token.user, token.expiresAt);
        return token;
    });
}

Result<> AccountStore::addFirstUser(const UserRecord &user, const TokenRecord &token)
{
    return m_database.transaction([&] {
        std::ignore = m_database.execute("INSERT INTO users (id, name, password_hash) VALUES (?, ?, ?)",
                                         {user.id, user.name, user.passwordHash});
        return insert(token);
    });
}

Result<> AccountStore::addToken(const TokenRecord &token, Instant now)
{
    return m_database.transaction([&] {
        std::ignore = m_database.execute("DELETE FROM tokens WHERE expires_at < ?", {now});
        return insert(token);
    });
}

Result<> AccountStore::removeToken(const QString &hash)
{
    return m_database.transaction(
        [&] { return withoutCount(m_database.execute("DELETE FROM tokens WHERE token_hash = ?", {hash})); });
}

Result<> AccountStore::insert(const TokenRecord &token)
{
    return withoutCount(m_database.execute("INSERT INTO tokens (token_hash, user_id, expires_at) VALUES (?, ?, ?)",
                                           {token.hash, token.user, token.expiresAt}));
}

} // namespace carillon
