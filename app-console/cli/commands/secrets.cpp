#include "commandtable.h"

#include "prompt.h"
#include "wording.h"

namespace carillon {

namespace {

Result<> listSecrets(Invocation &invocation)
{
    const Result<Group> group = invocation.findGroup(invocation.arguments().constFirst());
    if (!group)
        return group.error();
    const auto rowOf = [](const SecretInfo &secret) { return QStringList{secret.name, Wording::time(secret.savedAt)}; };
    return printList(invocation, itemsOf(invocation.call(&ApiClient::secrets, group->id)), {"NAME", "SAVED"}, rowOf,
                     "The group has no secrets.");
}

Result<> setSecret(Invocation &invocation)
{
    const QStringList arguments = invocation.arguments();
    const Result<Group> group = invocation.findGroup(arguments[0]);
    const Result<QString> value = group ? readSecretValue() : group.error();
    return value ? confirm(invocation.call(&ApiClient::setSecret, group->id, NewSecret{arguments[1], *value}),
                           "Saved " + arguments[1])
                 : value.error();
}

Result<> deleteSecret(Invocation &invocation)
{
    const QStringList arguments = invocation.arguments();
    const Result<Group> group = invocation.findGroup(arguments[0]);
    return group
        ? confirm(invocation.call(&ApiClient::deleteSecret, group->id, arguments[1]), "Deleted " + arguments[1])
        : group.error();
}

} // namespace

std::vector<Command> secretCommands()
{
    return {{"secrets", {"GROUP"}, "List the names of a group's secrets", {}, {jsonOption(), csvOption()}, listSecrets},
            {"secret set",
             {"GROUP", "NAME"},
             "Give the group's scripts a secret variable",
             "The value is read from standard input, and cannot be read back. The group needs its own executor token.",
             {},
             setSecret},
            {"secret delete", {"GROUP", "NAME"}, "Delete a secret", {}, {}, deleteSecret}};
}

} // namespace carillon
