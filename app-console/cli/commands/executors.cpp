#include "commandtable.h"

#include "wording.h"

namespace carillon {

namespace {

QString stateOf(const ExecutorStatus &executor)
{
    return nameOf(executor.state) + (executor.drained ? u", drained"_s : QString());
}

QString tokenOf(const Group &group)
{
    return !group.hasOwnToken ? QString() : group.isRotatingToken ? u"own, rotating"_s : u"own"_s;
}

Result<> listExecutors(Invocation &invocation)
{
    Result<Page<Group>> groups = Page<Group>();
    if (invocation.arguments().isEmpty())
        groups = invocation.call(&ApiClient::groups);
    else if (const Result<Group> group = invocation.findGroup(invocation.arguments().constFirst()))
        groups->items.push_back(*group);
    else
        return group.error();
    if (!groups)
        return groups.error();
    if (invocation.has("json")) {
        printJson(groups->items);
        return {};
    }

    Table table({"GROUP", "ADDRESS", "STATE", "RUNS", "HEARTBEAT", "SPEAKS", "TOKEN", "HANDLERS OR LIMITS", "PROBLEM"});
    for (const Group &group : groups->items) {
        if (group.executors.empty())
            table.add({group.spec.name, "(none)", {}, {}, {}, {}, tokenOf(group), {}, {}});
        for (const ExecutorStatus &executor : group.executors) {

            table.add(
                {group.spec.name, executor.address, stateOf(executor), QString::number(executor.openRuns),
                 Wording::time(executor.lastHeartbeat), Wording::program(executor), tokenOf(group),
                 executor.details ? shortened(executor.details->handlers.join(", "), 80) : Wording::limits(executor),
                 executor.problem});
        }
    }
    table.printOr("No groups yet.");
    return {};
}

} // namespace

Command executorsCommand()
{
    return {"executors", {"[GROUP]"}, "List groups and their executors", {}, {jsonOption()}, listExecutors};
}

} // namespace carillon
