#include "accounting.h"

#include "auditing.h"
#include "jobrules.h"

namespace carillon {

namespace {

constexpr Duration signInLifetime = 30 * 24h;
constexpr qsizetype mostSignIns = 50;
constexpr qsizetype mostStockSignIns = 500;
const QString stockSignInName = "xxl-job";
constexpr qsizetype mostApiTokens = 100;

Error noSuchUser(const QString &which)
{
    return {ErrorCode::NotFound, {}, "there is no user " + which};
}

Result<> checkGrants(SchedulerState &state, const std::vector<Grant> &grants)
{
    for (auto grant = grants.begin(); grant != grants.end(); ++grant) {
        const QString subject = u"grants[%1]"_s.arg(grant - grants.begin());
        if (!state.registry.find(grant->group))
            return Error{ErrorCode::Invalid, subject, "there is no group " + quoted(grant->group)};
        if (grant->role == Role::Administrator)
            return Error{ErrorCode::Invalid, subject, "a role in a group is viewer, operator or editor"};
        if (std::ranges::find(grants.begin(), grant, grant->group, &Grant::group) != grant)
            return Error{ErrorCode::Invalid, subject, quoted(grant->group) + " is listed twice"};
    }
    return {};
}

/// One who cannot sign in does not count: nobody could get back in once that user's tokens had gone.
Result<> checkOtherAdministratorRemains(const SchedulerState &state, const UserRecord &leaving)
{
    const auto remains = [&](const auto &entry) {
        return entry.first != leaving.id && entry.second.roles.isAdministrator && !entry.second.passwordHash.isEmpty();
    };
    if (leaving.roles.isAdministrator && std::ranges::none_of(state.directory.users(), remains))
        return Error{ErrorCode::Conflict, {}, quoted(leaving.name) + " is the last administrator with a password"};
    return {};
}

Result<> checkPasswordStands(const SchedulerState &state, const UserRecord &checked)
{
    const UserRecord *user = state.directory.find(checked.id);
    if (!user || user->passwordHash != checked.passwordHash)
        return Error{ErrorCode::Unauthorized, {}, "the password has just been changed"};
    return {};
}

void setPassword(SchedulerState &state, const Actor &actor, UserRecord user, const QString &hash)
{
    user.passwordHash = hash;
    state.directory.save(user);
    state.directory.removeTokens(
        [&](const TokenRecord &token) { return token.userId == user.id && token.isSignIn && token.id != actor.token; });
    audit(state, actor, {.action = AuditAction::PasswordChanged, .object = user.name});
}

qsizetype countApiTokens(const SchedulerState &state, UserId user)
{
    return std::ranges::count_if(state.directory.tokens(), [&](const auto &entry) {
        return entry.second.userId == user && !entry.second.isSignIn;
    });
}

/// Ends the sign-ins that have expired, and the longest unused one of the newcomer's user and kind if there are enough.
void makeRoomFor(SchedulerState &state, const TokenRecord &newcomer, qsizetype most)
{
    std::vector<std::pair<Instant, TokenId>> uses;
    for (const auto &[id, token] : state.directory.tokens()) {
        if (token.isSignIn && token.userId == newcomer.userId && token.name == newcomer.name)
            uses.emplace_back(token.lastUsedAt.value_or(token.createdAt), id);
    }
    const TokenId stalest = std::ssize(uses) >= most ? std::ranges::min(uses).second : TokenId();
    state.directory.removeTokens([&](const TokenRecord &token) {
        return token.isSignIn && (token.expiresAt < state.now || token.id == stalest);
    });
}

TokenRecord newToken(SchedulerState &state, UserId user, const QString &address, const QString &hash, Duration lifetime)
{
    TokenRecord token{
        {.id = {++state.control.lastToken.value}, .createdAt = state.now, .createdFrom = address}, user, hash};
    if (lifetime > 0ms)
        token.expiresAt = state.now + lifetime;
    return token;
}

Token describe(const SchedulerState &state, const TokenRecord &record)
{
    Token token = static_cast<const Token &>(record);
    token.user = state.directory.find(record.userId)->name;
    return token;
}

bool mayManage(const Actor &actor, const TokenRecord &token)
{
    return actor.rights.isAdministrator() || token.id == actor.token
        || (token.userId == actor.user && actor.managesAccount());
}

Error needsSignIn()
{
    return {ErrorCode::Forbidden, {}, "an API token cannot do this; sign in with a password"};
}

} // namespace

std::vector<User> listUsers(const SchedulerState &state)
{
    std::vector<User> users;
    for (const auto &[id, user] : state.directory.users())
        users.push_back(static_cast<const User &>(user));
    std::ranges::sort(users, {}, &User::name);
    return users;
}

Result<User> createUser(SchedulerState &state, const Actor &actor, const NewUser &user, const QString &passwordHash)
{
    if (const Result<> name = checkAccountName(user.name); !name)
        return name.error().within("name");
    if (state.directory.find(user.name))
        return Error{ErrorCode::Conflict, "name", "there is already a user " + quoted(user.name)};
    if (const Result<> grants = checkGrants(state, user.roles.grants); !grants)
        return grants.error();

    const User created{{++state.control.lastUser.value}, user.name, user.roles, 1};
    state.directory.save(UserRecord{created, passwordHash});
    audit(state, actor, {.action = AuditAction::UserCreated, .object = user.name, .after = fieldsOf(user.roles)});
    return created;
}

Result<User> updateUser(SchedulerState &state, const Actor &actor, UserId id, const UserUpdate &update,
                        const QString &passwordHash)
{
    if (!state.directory.find(id))
        return noSuchUser(id.text());
    UserRecord user = *state.directory.find(id);
    if (user.version != update.version)
        return Error{ErrorCode::Conflict, "version", "the user has been changed since"};
    if (const Result<> grants = checkGrants(state, update.roles.grants); !grants)
        return grants.error();
    if (const Result<> remains =
            update.roles.isAdministrator ? Result<>() : checkOtherAdministratorRemains(state, user);
        !remains)
        return remains.error();

    if (user.roles != update.roles)
        audit(state, actor,
              {.action = AuditAction::UserUpdated,
               .object = user.name,
               .before = fieldsOf(user.roles),
               .after = fieldsOf(update.roles)});
    user.roles = update.roles;
    ++user.version;
    state.directory.save(user);
    if (!passwordHash.isEmpty())
        setPassword(state, actor, user, passwordHash);
    return static_cast<const User &>(user);
}

Result<> deleteUser(SchedulerState &state, const Actor &actor, UserId id)
{
    const UserRecord *user = state.directory.find(id);
    if (!user)
        return noSuchUser(id.text());
    if (const Result<> remains = checkOtherAdministratorRemains(state, *user); !remains)
        return remains;
    audit(state, actor, {.action = AuditAction::UserDeleted, .object = user->name, .before = fieldsOf(user->roles)});
    state.directory.remove(id);
    return {};
}

Result<> signIn(SchedulerState &state, const CheckedUser &checked, SignInKind kind, const QString &address,
                const QString &tokenHash)
{
    if (const Result<> stands = checkPasswordStands(state, checked); !stands)
        return stands;
    if (!checked.renewedHash.isEmpty()) {
        UserRecord user = *state.directory.find(checked.id);
        user.passwordHash = checked.renewedHash;
        state.directory.save(user);
    }

    TokenRecord token = newToken(state, checked.id, address, tokenHash, signInLifetime);
    token.isSignIn = true;
    token.name = kind == SignInKind::StockWeb ? stockSignInName : QString();
    makeRoomFor(state, token, kind == SignInKind::StockWeb ? mostStockSignIns : mostSignIns);
    state.directory.save(token);
    audit(state, {checked.name, address}, {.action = AuditAction::SignedIn, .object = checked.name});
    return {};
}

Result<> changePassword(SchedulerState &state, const Actor &actor, const UserRecord &checked,
                        const QString &passwordHash)
{
    if (const Result<> stands = checkPasswordStands(state, checked); !stands)
        return stands;
    setPassword(state, actor, *state.directory.find(checked.id), passwordHash);
    return {};
}

std::vector<Token> listTokens(const SchedulerState &state, const Actor &actor)
{
    std::vector<Token> tokens;
    for (const auto &[id, token] : state.directory.tokens()) {
        if (mayManage(actor, token))
            tokens.push_back(describe(state, token));
    }
    return tokens;
}

Result<Token> createToken(SchedulerState &state, const Actor &actor, const NewToken &request, const QString &tokenHash)
{
    if (!actor.managesAccount())
        return needsSignIn();
    const bool isOwn = request.user.isEmpty() || request.user.compare(actor.name, Qt::CaseInsensitive) == 0;
    if (!isOwn && !actor.rights.isAdministrator())
        return needsRole(Role::Administrator);
    const UserRecord *user = isOwn ? state.directory.find(actor.user) : state.directory.find(request.user);
    if (!user)
        return noSuchUser(quoted(request.user));
    if (const Result<> name = checkAccountName(request.name); !name)
        return name.error().within("name");
    for (const QString &group : request.scope.groups) {
        if (!state.registry.find(group) || !actor.rights.allows(Role::Viewer, group))
            return Error{ErrorCode::Invalid, "groups", "there is no group " + quoted(group)};
    }
    if (countApiTokens(state, user->id) >= mostApiTokens)
        return Error{ErrorCode::Conflict, {}, u"a user may have %1 API tokens; revoke one first"_s.arg(mostApiTokens)};

    TokenRecord token = newToken(state, user->id, actor.address, tokenHash, request.lifetime);
    token.name = request.name;
    token.scope = request.scope;
    token.scope.groups.removeDuplicates();
    state.directory.save(token);
    audit(state, actor,
          {.action = AuditAction::TokenCreated, .object = token.name, .after = fieldsOf(describe(state, token))});
    return describe(state, token);
}

Result<> revokeToken(SchedulerState &state, const Actor &actor, TokenId id)
{
    const auto token = state.directory.tokens().find(id);
    if (token == state.directory.tokens().end() || !mayManage(actor, token->second))
        return Error{ErrorCode::NotFound, {}, "there is no token " + id.text()};
    const QString name = token->second.isSignIn ? "sign-in " + id.text() : token->second.name;
    audit(state, actor,
          {.action = AuditAction::TokenRevoked, .object = name, .before = fieldsOf(describe(state, token->second))});
    state.directory.removeTokens([id](const TokenRecord &other) { return other.id == id; });
    return {};
}

void noteTokenUse(SchedulerState &state, TokenId id)
{
    if (const auto known = state.directory.tokens().find(id); known != state.directory.tokens().end()) {
        TokenRecord token = known->second;
        token.lastUsedAt = state.now;
        if (token.isSignIn && token.name == stockSignInName)
            token.expiresAt = state.now + signInLifetime;
        state.directory.save(token);
    }
}

} // namespace carillon
