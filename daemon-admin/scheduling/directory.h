#pragma once

#include "actor.h"
#include "records.h"

#include <QHash>
#include <QSet>

#include <set>

namespace carillon {

class Registry;

/// Who may come in, as of one commit. It never changes, so any thread can read it.
struct AccessTable
{
    struct Pass
    {
        Actor actor;
        std::optional<Instant> expiresAt;
    };

    QHash<QString, Pass> passesByTokenHash;
    QHash<QString, UserRecord> usersByFoldedName;
    QSet<QString> executorTokenHashes;
    QHash<std::pair<QString, QString>, Actor> appsByGroupAndTokenHash;
    QHash<QString, QStringList> maskedTextsByGroup;
};

/// Users and their tokens, in memory.
class Directory
{
public:
    void restore(const std::vector<UserRecord> &users, const std::vector<TokenRecord> &tokens);

    const std::map<UserId, UserRecord> &users() const { return m_users; }
    const std::map<TokenId, TokenRecord> &tokens() const { return m_tokens; }
    const UserRecord *find(UserId id) const;
    /// In any case.
    const UserRecord *find(const QString &name) const;

    void save(const UserRecord &user);
    void save(const TokenRecord &token);
    /// With the user's tokens.
    void remove(UserId id);
    void removeTokens(const std::function<bool(const TokenRecord &)> &matches);

    void collectWrites(WriteSet &writes);
    AccessTable accessTable(Registry &registry) const;

private:
    std::map<UserId, UserRecord> m_users;
    std::map<TokenId, TokenRecord> m_tokens;
    std::set<UserId> m_touchedUsers;
    std::set<TokenId> m_touchedTokens;
};

} // namespace carillon
