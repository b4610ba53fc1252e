#include "commandtable.h"

#include "runoutput.h"

namespace carillon {

namespace {

QCommandLineOption waitOption()
{
    return {"wait", "Wait for the fire, with its shards and retries; exit 0 only if it succeeded."};
}

QCommandLineOption ignoreFreezeOption()
{
    return {"ignore-freeze", "Run it although a freeze holds the job."};
}

Result<> runJob(Invocation &invocation)
{
    const Result<Job> job = invocation.findJob(invocation.arguments().constFirst());
    if (!job)
        return job.error();
    const RunRequest request{invocation.has("param") ? std::optional(invocation.value("param")) : std::nullopt,
                             invocation.value("executor"), invocation.has("ignore-freeze")};
    return reportNewFire(invocation, invocation.call(&ApiClient::startRun, job->id, request));
}

Result<> rerunFire(Invocation &invocation)
{
    const Result<RunId> id = Invocation::parseRunId(invocation.arguments().constFirst());
    const RerunRequest request{invocation.has("failed-shards"), invocation.has("ignore-freeze")};
    return reportNewFire(invocation, id ? invocation.call(&ApiClient::rerun, *id, request) : id.error());
}

Result<> markFire(Invocation &invocation)
{
    const Result<RunId> id = Invocation::parseRunId(invocation.arguments().constFirst());
    const Result<Run> mark =
        id ? invocation.call(&ApiClient::markSucceeded, *id, SuccessMark{invocation.value("reason")}) : id.error();
    return mark ? confirm(mark, "Marked as succeeded, in run " + mark->id.text()) : mark.error();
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
             ignoreFreezeOption(),
             waitOption(),
             jsonOption()},
            runJob};
}

Command rerunCommand()
{
    return {
        "rerun",
        {"RUN"},
        "Run a past fire again, with its parameter and due time",
        "It uses the job's present script and settings. If the fire did not succeed, its flow goes on from here.",
        {{"failed-shards", "Only the shards that did not succeed."}, ignoreFreezeOption(), waitOption(), jsonOption()},
        rerunFire};
}

Command succeedCommand()
{
    return {"succeed",
            {"RUN"},
            "Have a fire count as succeeded, so that its flow goes on",
            "Nothing runs, and the history keeps the failure.",
            {{"reason", "For others to read. Required.", "TEXT"}},
            markFire};
}

} // namespace carillon
