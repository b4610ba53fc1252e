#include "commandtable.h"

#include "prompt.h"

namespace carillon {

namespace {

Result<User> findUser(Invocation &invocation)
{
    const QString name = invocation.arguments().constFirst();
    const Result<Page<User>> users = invocation.call(&ApiClient::users);
    if (!users)
        return users.error();
    for (const User &user : users->items) {
        if (user.name.compare(name, Qt::CaseInsensitive) == 0)
            return user;
    }
    return Error{ErrorCode::NotFound, {}, "there is no user " + quoted(name)};
}

Result<UserRoles> withOptionsApplied(UserRoles roles, const Invocation &invocation)
{
    if (invocation.has("administrator")) {
        if (const Result<> given = assignFrom(parseBool(invocation.value("administrator")), roles.isAdministrator);
            !given)
            return given.error().within("--administrator");
    }
    for (const QString &grant : invocation.values("role")) {
        const QString group = grant.section(u'=', 0, -2);
        const QString name = grant.section(u'=', -1);
        const Result<Role> role = parseEnum<Role>(name);
        if (group.isEmpty() || (!role && name != "none"))
            return Error{ErrorCode::Invalid, "--role",
                         quoted(grant) + " is not GROUP=viewer, operator, editor or none"};
        std::erase_if(roles.grants, [&](const Grant &held) { return held.group == group; });
        if (role)
            roles.grants.push_back({group, *role});
    }
    return roles;
}

Result<std::optional<QString>> passwordIf(bool isWanted)
{
    if (!isWanted)
        return std::nullopt;
    const Result<QString> password = readNewPassword();
    return password ? Result<std::optional<QString>>(*password) : password.error();
}

Result<> listUsers(Invocation &invocation)
{
    const auto rowOf = [](const User &user) -> QStringList {
        QStringList roles;
        if (user.roles.isAdministrator)
            roles.append(nameOf(Role::Administrator));
        for (const Grant &grant : user.roles.grants)
            roles.append(grant.group + u'=' + nameOf(grant.role));
        return {user.name, roles.join(", ")};
    };
    return printList(invocation, itemsOf(invocation.call(&ApiClient::users)), {"USER", "ROLES"}, rowOf, {});
}

Result<> addUser(Invocation &invocation)
{
    const Result<UserRoles> roles = withOptionsApplied({}, invocation);
    const Result<std::optional<QString>> password = roles ? passwordIf(!invocation.has("no-password")) : roles.error();
    if (!password)
        return password.error();
    const QString name = invocation.arguments().constFirst();
    return confirm(invocation.call(&ApiClient::createUser, NewUser{name, *roles, *password}), "Added " + name);
}

Result<> changeUser(Invocation &invocation)
{
    const Result<User> user = findUser(invocation);
    const Result<UserRoles> roles = user ? withOptionsApplied(user->roles, invocation) : user.error();
    const Result<std::optional<QString>> password = roles ? passwordIf(invocation.has("password")) : roles.error();
    if (!password)
        return password.error();
    return confirm(invocation.call(&ApiClient::updateUser, user->id, UserUpdate{*roles, user->version, *password}),
                   "Saved " + user->name);
}

Result<> deleteUser(Invocation &invocation)
{
    const Result<User> user = findUser(invocation);
    return user ? confirm(invocation.call(&ApiClient::deleteUser, user->id), "Deleted " + user->name) : user.error();
}

} // namespace

std::vector<Command> userCommands()
{
    const QCommandLineOption administrator("administrator", "Whether the user may do everything.", "on|off");
    const QCommandLineOption role("role", "viewer, operator, editor or none in a group. May be repeated.",
                                  "GROUP=ROLE");
    return {{"users", {}, "List users and their roles", {}, {jsonOption(), csvOption()}, listUsers},
            {"user add",
             {"NAME"},
             "Add a user",
             "The password is read from standard input.",
             {administrator, role, {"no-password", "For a program, which acts through API tokens only."}},
             addUser},
            {"user set",
             {"NAME"},
             "Change a user's roles or password",
             {},
             {administrator, role, {"password", "Read a new one from standard input, and end the user's sign-ins."}},
             changeUser},
            {"user delete", {"NAME"}, "Delete a user, with the user's tokens", {}, {}, deleteUser}};
}

} // namespace carillon
