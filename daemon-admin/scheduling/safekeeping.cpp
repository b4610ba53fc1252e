#include "safekeeping.h"

#include "auditing.h"
#include "grouping.h"
#include "jobrules.h"
#include "membership.h"
#include "secrets.h"

namespace carillon {

namespace {

struct TokenState
{
    bool ownToken = false;
    bool rotatingToken = false;
};

} // namespace

template<>
constexpr auto jsonFields<TokenState> =
    std::tuple{field("ownToken", &TokenState::ownToken), field("rotatingToken", &TokenState::rotatingToken)};

namespace {

using Edit = std::function<Result<>(GroupVault &)>;

Result<> changeVault(SchedulerState &state, const Actor &actor, GroupId id, AuditEntry entry, const Edit &edit)
{
    const bool isAboutToken = entry.action != AuditAction::SecretSet && entry.action != AuditAction::SecretDeleted;
    const Result<GroupEntry *> group = groupFor(state, actor, id, isAboutToken ? Role::Administrator : Role::Editor);
    if (!group)
        return group.error();
    const GroupVault before = (*group)->vault;
    GroupVault vault = before;
    if (const Result<> edited = edit(vault); !edited)
        return edited;
    const auto isWeak = [](const std::optional<QString> &token) {
        return token && !checkExecutorToken(token->toLatin1(), false);
    };
    if (!vault.secrets.empty() && (isWeak(vault.token) || isWeak(vault.previousToken)))
        return Error{ErrorCode::Conflict, {}, "a group with secrets cannot have a token that everybody knows"};
    if (isAboutToken && vault.token == before.token && vault.isRotating() == before.isRotating())
        return {};
    state.registry.saveVault(**group, vault);
    state.wakeWaitingJobs(**group);

    entry.group = (*group)->record.spec.name;
    if (isAboutToken) {
        entry.object = entry.group;
        entry.before = fieldsOf(TokenState{before.token.has_value(), before.isRotating()});
        entry.after = fieldsOf(TokenState{vault.token.has_value(), vault.isRotating()});
    }
    audit(state, actor, entry);
    return {};
}

} // namespace

Result<> setGroupToken(SchedulerState &state, const Actor &actor, GroupId id, const QByteArray &token,
                       bool keepPrevious)
{
    return changeVault(state, actor, id, {.action = AuditAction::GroupTokenSet}, [&](GroupVault &vault) -> Result<> {
        if (const Result<> strong = checkExecutorToken(token, state.registry.keys().allowsWeakTokens); !strong)
            return strong.error().within("token");
        if (state.registry.allTokens().contains(token))
            return Error{ErrorCode::Conflict, "token", "is in use already, and a group's token has to be its own"};
        if (keepPrevious && vault.isRotating())
            return Error{ErrorCode::Conflict,
                         {},
                         "a rotation is under way, and only two tokens can be valid; retire the previous one first"};
        vault.keepsGlobalToken = keepPrevious && !vault.token;
        vault.previousToken = keepPrevious ? vault.token : std::nullopt;
        vault.token = QString::fromLatin1(token);
        return {};
    });
}

Result<> retirePreviousGroupToken(SchedulerState &state, const Actor &actor, GroupId id)
{
    return changeVault(state, actor, id, {.action = AuditAction::GroupTokenRetired}, [](GroupVault &vault) -> Result<> {
        vault.keepsGlobalToken = false;
        vault.previousToken.reset();
        return {};
    });
}

Result<> removeGroupToken(SchedulerState &state, const Actor &actor, GroupId id)
{
    return changeVault(state, actor, id, {.action = AuditAction::GroupTokenRemoved}, [](GroupVault &vault) -> Result<> {
        if (!vault.secrets.empty())
            return Error{ErrorCode::Conflict, {}, "the group has secrets, which need its own token; delete them first"};
        vault = {};
        return {};
    });
}

Result<std::vector<SecretInfo>> listSecrets(SchedulerState &state, const Actor &actor, GroupId id)
{
    const Result<GroupEntry *> group = groupFor(state, actor, id, Role::Editor);
    if (!group)
        return group.error();
    std::vector<SecretInfo> secrets;
    for (const GroupVault::Secret &secret : (*group)->vault.secrets)
        secrets.push_back({secret.name, secret.savedAt});
    std::ranges::sort(secrets, {}, &SecretInfo::name);
    return secrets;
}

Result<> setSecret(SchedulerState &state, const Actor &actor, GroupId id, const NewSecret &secret)
{
    return changeVault(
        state, actor, id, {.action = AuditAction::SecretSet, .object = secret.name},
        [&](GroupVault &vault) -> Result<> {
            if (!vault.token || vault.keepsGlobalToken)
                return Error{
                    ErrorCode::Conflict,
                    {},
                    "a group can have secrets only once its own executor token is the only one that it accepts"};
            if (secret.name.size() > 128)
                return Error{ErrorCode::Invalid, "name", "may have 128 characters"};
            if (secret.value.trimmed().size() < shortestSecret)
                return Error{
                    ErrorCode::Invalid, "value",
                    u"needs at least %1 characters, or masking it would garble the logs"_s.arg(shortestSecret)};
            std::erase_if(vault.secrets, [&](const GroupVault::Secret &other) { return other.name == secret.name; });
            vault.secrets.push_back({secret.name, secret.value, state.now});
            return checkEnvironment(vault.variables());
        });
}

Result<> deleteSecret(SchedulerState &state, const Actor &actor, GroupId id, const QString &name)
{
    return changeVault(
        state, actor, id, {.action = AuditAction::SecretDeleted, .object = name}, [&](GroupVault &vault) -> Result<> {
            if (std::erase_if(vault.secrets, [&](const GroupVault::Secret &secret) { return secret.name == name; })
                == 0)
                return Error{ErrorCode::NotFound, {}, "the group has no secret " + quoted(name)};
            return {};
        });
}

} // namespace carillon
