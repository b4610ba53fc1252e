#include "commandtable.h"

#include "wording.h"

namespace carillon {

namespace {

Result<> listTokens(Invocation &invocation)
{
    const auto rowOf = [](const Token &token) -> QStringList {
        const QString role = token.scope.role == Role::Administrator ? u"as the user"_s : nameOf(token.scope.role);
        return {token.id.text(),
                token.user,
                token.isSignIn ? u"(sign-in)"_s : token.name,
                role,
                token.scope.groups.join(", "),
                token.createdFrom,
                token.expiresAt ? Wording::time(token.expiresAt) : u"never"_s,
                Wording::time(token.lastUsedAt)};
    };
    return printList(invocation, itemsOf(invocation.call(&ApiClient::tokens)),
                     {"ID", "USER", "NAME", "ROLE", "GROUPS", "MADE FROM", "EXPIRES", "LAST USED"}, rowOf, {});
}

Result<> createToken(Invocation &invocation)
{
    NewToken request{
        invocation.arguments().constFirst(), invocation.value("user"), {.groups = invocation.values("group")}};
    if (invocation.has("role")) {
        if (const Result<> role = assignFrom(parseEnum<Role>(invocation.value("role")), request.scope.role); !role)
            return role.error().within("--role");
    }
    if (invocation.has("lifetime")) {
        if (const Result<> lifetime = assignFrom(parseDuration(invocation.value("lifetime")), request.lifetime);
            !lifetime)
            return lifetime.error().within("--lifetime");
    }
    const Result<Token> token = invocation.call(&ApiClient::createToken, request);
    if (!token)
        return token.error();
    if (invocation.has("json"))
        printJson(*token);
    else
        printLine(token->secret);
    return {};
}

Result<> revokeToken(Invocation &invocation)
{
    const Result<qint64> id = parseInteger(invocation.arguments().constFirst(), 1, std::numeric_limits<qint64>::max());
    if (!id)
        return Error::invalid("expected a token's id; \"carillon tokens\" lists them");
    return confirm(invocation.call(&ApiClient::revokeToken, TokenId{*id}), u"Revoked token %1"_s.arg(*id));
}

} // namespace

std::vector<Command> tokenCommands()
{
    return {{"tokens",
             {},
             "List your API tokens and sign-ins; for an administrator, everyone's",
             {},
             {jsonOption(), csvOption()},
             listTokens},
            {"token create",
             {"NAME"},
             "Make an API token, and print it this once",
             "It never allows more than its user's roles do.",
             {{"role", "Act at most as viewer, operator or editor.", "ROLE"},
              {"group", "Only in this group. May be repeated.", "GROUP"},
              {"lifetime", "Default: 90d. 0 is for ever.", "DURATION"},
              {"user", "For another user; administrators only.", "NAME"},
              jsonOption()},
             createToken},
            {"token revoke", {"ID"}, "End an API token or a sign-in, and its open streams", {}, {}, revokeToken}};
}

} // namespace carillon
