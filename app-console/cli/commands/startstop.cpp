#include "commandtable.h"

#include "scopeoptions.h"
#include "wording.h"

namespace carillon {

namespace {

template<bool enabled>
Result<> setEnabled(Invocation &invocation)
{
    if (hasScope(invocation) || invocation.arguments().isEmpty())
        return actOnScope(invocation, enabled ? BulkAction::Start : BulkAction::Stop);
    const Result<Job> found = invocation.findJob(invocation.arguments().constFirst());
    const Result<Job> job = found ? invocation.call(&ApiClient::setEnabled, found->id, enabled) : found;
    if (!job)
        return job.error();
    if (invocation.has("json"))
        printJson(*job);
    else if (!enabled)
        printLine("Stopped " + job->spec.fullName());
    else
        printLine("Started " + job->spec.fullName()
                  + (job->nextFire ? "; next fire " + Wording::time(job->nextFire) : QString()));
    return {};
}

} // namespace

Command startCommand()
{
    return {"start",
            {"[JOB]"},
            "Let a job fire on its schedule",
            "Time spent stopped is not made up.",
            scopeOptions() << jsonOption(),
            setEnabled<true>};
}

Command stopCommand()
{
    return {"stop",
            {"[JOB]"},
            "Stop a job's schedule",
            "Runs that have started go on, and the job can still be run by hand or as a child.",
            scopeOptions() << jsonOption(),
            setEnabled<false>};
}

} // namespace carillon
