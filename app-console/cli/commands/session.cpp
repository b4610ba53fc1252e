#include "commandtable.h"

#include "prompt.h"

namespace carillon {

namespace {

Result<> login(Invocation &invocation)
{
    const SignIn request{invocation.arguments().constFirst(), readHiddenLine("Password")};
    const Result<Session> session = invocation.call(&ApiClient::signIn, request);
    return session ? confirm(session, session->token) : session.error();
}

Result<> logout(Invocation &invocation)
{
    return confirm(invocation.call(&ApiClient::signOut), "Signed out");
}

Result<> whoami(Invocation &invocation)
{
    const Result<Session> session = invocation.call(&ApiClient::session);
    if (!session)
        return session.error();
    if (invocation.has("json")) {
        printJson(*session);
        return {};
    }
    QStringList roles;
    if (const std::optional<Role> role = session->rights.everywhere)
        roles.append(nameOf(*role) + (role == Role::Administrator ? QString() : u" in every group"_s));
    for (const Rights::InGroup &group : session->rights.groups)
        roles.append(nameOf(group.role) + " in " + group.name);
    printLine(session->user + ": " + (roles.isEmpty() ? u"no role"_s : roles.join(", ")));
    return {};
}

Result<> changePassword(Invocation &invocation)
{
    const QString current = readHiddenLine("Present password");
    const Result<QString> password = readNewPassword();
    if (!password)
        return password.error();
    return confirm(invocation.call(&ApiClient::changePassword, PasswordChange{current, *password}),
                   "Password changed; your other sign-ins have ended");
}

} // namespace

std::vector<Command> sessionCommands()
{
    return {{"login",
             {"USER"},
             "Sign in with a password, and print a token that lasts 30 days",
             "The password is read from standard input. Use it as: export CARILLON_TOKEN=$(carillon login ada)",
             {},
             login,
             Needs::Admin},
            {"logout", {}, "End the sign-in whose token is in use", {}, {}, logout},
            {"whoami", {}, "Show the user and the roles that the token acts with", {}, {jsonOption()}, whoami},
            {"password",
             {},
             "Change your password",
             "The present and the new one are read from standard input, a line each.",
             {},
             changePassword}};
}

} // namespace carillon
