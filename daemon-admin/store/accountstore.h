#pragma once

#include "database.h"

namespace carillon {

struct UserRecord
{
    UserId id;
    QString name;
    QString passwordHash;
};

struct TokenRecord
{
    QString hash;
    UserId user;
    std::optional<Instant> expiresAt;
};

/// Users, and the tokens that act for them.
class AccountStore
{
public:
    explicit AccountStore(Database &database) : m_database(database) {}

    Result<std::vector<UserRecord>> users();
    Result<std::vector<TokenRecord>> tokens();

    Result<> addFirstUser(const UserRecord &user, const TokenRecord &token);
    /// Also clears out the tokens that have expired.
    Result<> addToken(const TokenRecord &token, Instant now);
    Result<> removeToken(const QString &hash);

private:
    Result<> insert(const TokenRecord &token);

    Database &m_database;
};

} // namespace carillon
