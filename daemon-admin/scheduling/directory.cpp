#include "directory.h"

#include "registry.h"
#include "secrets.h"

namespace carillon {

namespace {

Rights rightsOf(const UserRoles &roles, const TokenScope &scope, Registry &registry)
{
    if (roles.isAdministrator && scope.groups.isEmpty())
        return {scope.role};

    std::vector<Grant> grants = roles.grants;
    if (roles.isAdministrator) {
        grants.clear();
        for (const QString &group : scope.groups)
            grants.push_back({group, Role::Editor});
    }
    Rights rights;
    for (const Grant &grant : grants) {
        const GroupEntry *group = registry.find(grant.group);
        if (group && (scope.groups.isEmpty() || scope.groups.contains(grant.group)))
            rights.groups.push_back({group->record.id, grant.group, std::min(grant.role, scope.role)});
    }
    return rights;
}

} // namespace

void Directory::restore(const std::vector<UserRecord> &users, const std::vector<TokenRecord> &tokens)
{
    for (const UserRecord &user : users)
        m_users[user.id] = user;
    // An admin that does not lead can read a token whose user was added a moment too late for it.
    for (const TokenRecord &token : tokens) {
        if (m_users.contains(token.userId))
            m_tokens[token.id] = token;
    }
}

const UserRecord *Directory::find(UserId id) const
{
    const auto user = m_users.find(id);
    return user == m_users.end() ? nullptr : &user->second;
}

const UserRecord *Directory::find(const QString &name) const
{
    for (const auto &[id, user] : m_users) {
        if (user.name.compare(name, Qt::CaseInsensitive) == 0)
            return &user;
    }
    return nullptr;
}

void Directory::save(const UserRecord &user)
{
    m_users[user.id] = user;
    m_touchedUsers.insert(user.id);
}

void Directory::save(const TokenRecord &token)
{
    m_tokens[token.id] = token;
    m_touchedTokens.insert(token.id);
}

void Directory::remove(UserId id)
{
    removeTokens([id](const TokenRecord &token) { return token.userId == id; });
    m_users.erase(id);
    m_touchedUsers.insert(id);
}

void Directory::removeTokens(const std::function<bool(const TokenRecord &)> &matches)
{
    std::erase_if(m_tokens, [&](const auto &entry) {
        const bool goes = matches(entry.second);
        if (goes)
            m_touchedTokens.insert(entry.first);
        return goes;
    });
}

void Directory::collectWrites(WriteSet &writes)
{
    for (const UserId id : std::exchange(m_touchedUsers, {})) {
        if (m_users.contains(id))
            writes.users.push_back(m_users.at(id));
        else
            writes.removedUsers.push_back(id);
    }
    for (const TokenId id : std::exchange(m_touchedTokens, {})) {
        if (m_tokens.contains(id))
            writes.tokens.push_back(m_tokens.at(id));
        else
            writes.removedTokens.push_back(id);
    }
}

AccessTable Directory::accessTable(Registry &registry) const
{
    AccessTable table;
    for (const auto &[id, user] : m_users)
        table.usersByFoldedName.insert(user.name.toCaseFolded(), user);
    for (const auto &[id, token] : m_tokens) {
        const UserRecord &user = m_users.at(token.userId);
        const Actor actor{user.name, {}, rightsOf(user.roles, token.scope, registry),
                          user.id,   id, token.isSignIn ? QString() : token.name};
        table.passesByTokenHash.insert(token.hash, {actor, token.expiresAt});
    }
    for (const QByteArray &token : registry.allTokens())
        table.executorTokenHashes.insert(hashToken(token));
    for (const auto &[name, group] : registry.all()) {
        table.maskedTextsByGroup.insert(name, group.maskedTexts);
        for (const std::optional<QString> &own : {group.vault.token, group.vault.previousToken}) {
            // Not one that everybody knows, even during a migration.
            if (own && checkExecutorToken(own->toLatin1(), false))
                table.appsByGroupAndTokenHash.insert(
                    {name, hashToken(own->toLatin1())},
                    {"(executor)", {}, {.groups = {{group.record.id, name, Role::Editor}}}});
        }
    }
    return table;
}

} // namespace carillon
