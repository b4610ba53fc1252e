#include "commandtable.h"

#include "scopeoptions.h"

namespace carillon {

namespace {

Result<> killAllOf(Invocation &invocation)
{
    const Result<Job> job = invocation.findJob(invocation.arguments().constFirst());
    const Result<KillTally> killed = job ? invocation.call(&ApiClient::killJob, job->id) : job.error();
    if (!killed)
        return killed.error();
    if (invocation.has("json"))
        printJson(*killed);
    else
        printLine(u"Killing %1 fires of "_s.arg(killed->fires) + job->spec.fullName());
    return {};
}

Result<> killRun(Invocation &invocation)
{
    if (hasScope(invocation) || invocation.arguments().isEmpty())
        return actOnScope(invocation, BulkAction::Kill);
    if (invocation.has("job"))
        return killAllOf(invocation);
    const Result<RunId> id = Invocation::parseRunId(invocation.arguments().constFirst());
    const KillRequest request{invocation.has("fire"), invocation.has("force")};
    const Result<Run> run = id ? invocation.call(&ApiClient::kill, *id, request) : id.error();
    if (!run)
        return run.error();
    if (invocation.has("json"))
        printJson(*run);
    else if (request.wholeFire)
        printLine("Killing every open run of fire " + run->fire.text());
    else
        printLine((run->state == RunState::Killed ? u"Killed run "_s : u"Killing run "_s) + run->id.text());
    return {};
}

} // namespace

Command killCommand()
{
    return {
        "kill",
        {"[RUN]"},
        "Kill a run that is waiting, queued or running, or all those of many jobs",
        "It is not retried. A stock XXL-JOB executor ends all of the job's runs that it has.",
        scopeOptions()
            + QList<
                QCommandLineOption>{{"fire", "Also kill the other shards and the waiting retries of its fire."},
                                    {"job", "The argument is a job: kill all its fires that have not ended."},
                                    {"force",
                                     "Record it as lost at once, for an executor that will never say that it is gone."},
                                    jsonOption()},
        killRun};
}

} // namespace carillon
