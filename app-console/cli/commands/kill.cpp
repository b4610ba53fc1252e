#include "commandtable.h"

namespace carillon {

namespace {

Result<> killRun(Invocation &invocation)
{
    const Result<RunId> id = Invocation::parseRunId(invocation.arguments().constFirst());
    const KillRequest request{invocation.has("fire")};
    const Result<Run> run = id ? invocation.call(&ApiClient::kill, *id, request) : id.error();
    if (!run)
        return run.error();
    if (invocation.has("json"))
        printJson(*run);
    else if (request.wholeFire)
        printLine("Killing every open run of fire " + run->fire.text());
    else
        printLine((isOpen(run->state) ? u"Killing run "_s : u"Killed run "_s) + run->id.text());
    return {};
}

} // namespace

Command killCommand()
{
    return {"kill",
            {"RUN"},
            "Kill a run that is waiting, queued or running",
            "It is not retried. A stock XXL-JOB executor ends all of the job's runs that it has.",
            {{"fire", "Also kill the other shards and the waiting retries of its fire."}, jsonOption()},
            killRun};
}

} // namespace carillon
