#include "commandtable.h"

namespace carillon {

namespace {

Result<> drain(Invocation &invocation)
{
    const QStringList arguments = invocation.arguments();
    const Result<Group> group = invocation.findGroup(arguments[0]);
    if (!group)
        return group.error();
    const bool isDraining = !invocation.has("undo");
    const Result<Group> changed = invocation.call(&ApiClient::drain, group->id, DrainRequest{arguments[1], isDraining});
    if (!changed)
        return changed.error();
    if (invocation.has("json"))
        printJson(*changed);
    else
        printLine(arguments[1] + (isDraining ? u" gets no new runs"_s : u" gets runs again"_s));
    return {};
}

} // namespace

Command drainCommand()
{
    return {"drain",
            {"GROUP", "ADDRESS"},
            "Take an executor out of routing, and let its runs finish",
            "It stays drained through its own restarts. \"carillon executors\" shows how many runs it has left.",
            {{"undo", "Give it runs again."}, jsonOption()},
            drain};
}

} // namespace carillon
