#include "commandtable.h"

namespace carillon {

namespace {

Result<> addGroup(Invocation &invocation)
{
    const GroupSpec group{invocation.arguments().constFirst(), invocation.value("title"), invocation.values("address")};
    return confirm(invocation.call(&ApiClient::createGroup, group), "Added " + group.name);
}

Result<> setGroup(Invocation &invocation)
{
    const Result<Group> group = invocation.findGroup(invocation.arguments().constFirst());
    if (!group)
        return group.error();
    if (invocation.has("address") && invocation.has("registered"))
        return Error::invalid("give either --address or --registered");
    const bool changesAddresses = invocation.has("address") || invocation.has("registered");
    const GroupUpdate update{invocation.has("title") ? invocation.value("title") : group->spec.title,
                             changesAddresses ? invocation.values("address") : group->spec.addresses, group->version};
    return confirm(invocation.call(&ApiClient::updateGroup, group->id, update), "Saved " + group->spec.name);
}

Result<> deleteGroup(Invocation &invocation)
{
    const Result<Group> group = invocation.findGroup(invocation.arguments().constFirst());
    return group ? confirm(invocation.call(&ApiClient::deleteGroup, group->id), "Deleted " + group->spec.name)
                 : group.error();
}

} // namespace

std::vector<Command> groupCommands()
{
    const QCommandLineOption title("title", "Free text.", "TEXT");
    const QCommandLineOption address(
        "address", "An executor that gets its runs, in place of those that register. May be repeated.", "URL");
    return {{"group add", {"GROUP"}, "Add a group", {}, {title, address}, addGroup},
            {"group set",
             {"GROUP"},
             "Change a group's title or addresses",
             {},
             {title, address, {"registered", "Give its runs to the executors that register."}},
             setGroup},
            {"group delete",
             {"GROUP"},
             "Delete a group that has no jobs and no executors",
             "Its token, its secrets and the users' roles in it go too.",
             {},
             deleteGroup}};
}

} // namespace carillon
