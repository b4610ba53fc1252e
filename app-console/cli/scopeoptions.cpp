#include "scopeoptions.h"

#include "output.h"

namespace carillon {

QList<QCommandLineOption> scopeOptions()
{
    return {{"group", "The jobs of this group. Can be given several times, like the next three.", "GROUP"},
            {"label", "The jobs with this label.", "LABEL"},
            {"except", "But not this job.", "JOB"},
            {"except-label", "But not those with this label.", "LABEL"}};
}

bool hasScope(const Invocation &invocation)
{
    return invocation.has("group") || invocation.has("label");
}

Result<JobScope> scopeOf(Invocation &invocation)
{
    JobScope scope{invocation.values("group"), invocation.values("label"), {}, invocation.values("except-label")};
    for (const QString &reference : invocation.values("except")) {
        const Result<Job> job = invocation.findJob(reference);
        if (!job)
            return job.error().within("--except");
        scope.exceptJobs.append(job->spec.fullName());
    }
    return scope;
}

Result<> actOnScope(Invocation &invocation, BulkAction action)
{
    if (!hasScope(invocation) || !invocation.arguments().isEmpty())
        return Error::invalid("give either an argument, or --group or --label");
    const Result<JobScope> scope = scopeOf(invocation);
    const Result<BulkTally> tally =
        scope ? invocation.call(&ApiClient::actOnJobs, BulkRequest{action, *scope}) : scope.error();
    if (!tally)
        return tally.error();
    const std::array lines{u"Started %1 of %2 jobs"_s, u"Stopped %1 of %2 jobs"_s,
                           u"Killing the fires of %1 of %2 jobs"_s};
    if (invocation.has("json"))
        printJson(*tally);
    else
        printLine(lines.at(size_t(action)).arg(tally->changed).arg(tally->jobs));
    return {};
}

} // namespace carillon
