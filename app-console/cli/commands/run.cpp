#include "commandtable.h"

#include "runoutput.h"

namespace carillon {

namespace {

QCommandLineOption waitOption()
{
    return {"wait", "Wait for the fire, with its shards and retries; exit 0 only if it succeeded."};
}

Result<> runJob(Invocation &invocation)
{
    const Result<Job> job = invocation.findJob(invocation.arguments().constFirst());
    if (!job)
        return job.error();
    const RunRequest request{invocation.has("param") ? std::optional(invocation.value("param")) : std::nullopt,
                             invocation.value("executor")};
    return reportNewFire(invocation, invocation.call(&ApiClient::startRun, job->id, request));
}

Result<> rerunFire(Invocation &invocation)
{
    const Result<RunId> id = Invocation::parseRunId(invocation.arguments().constFirst());
    return reportNewFire(invocation, id ? invocation.call(&ApiClient::rerun, *id) : id.error());
}

} // namespace

Command runCommand()
{
    return {"run",
            {"JOB"},
            "Run a job now, and print the run's id",
            {},
            {{"param", "The parameter, in place of the job's own.", "TEXT"},
             {"executor", "Run on this executor of the job's group.", "ADDRESS"},
             waitOption(),
             jsonOption()},
            runJob};
}

Command rerunCommand()
{
    return {"rerun",
            {"RUN"},
            "Run a past fire again, with its parameter and due time",
            "It uses the job's present script and settings.",
            {waitOption(), jsonOption()},
            rerunFire};
}

} // namespace carillon
