#include "commandtable.h"
#include "stretch.h"
#include "whywording.h"

namespace carillon {

namespace {

Result<> explain(Invocation &invocation)
{
    const QStringList arguments = invocation.arguments();
    const Result<Job> job = invocation.findJob(arguments.constFirst());
    if (!job)
        return job.error();
    WhyQuery query;
    if (arguments.size() > 1) {
        const Result<TimeZone> zone = Invocation::zoneOf(*job);
        const Result<Stretch> stretch =
            zone ? Stretch::parse(arguments[1], *zone, invocation.clock().now()) : zone.error();
        if (!stretch)
            return stretch.error();
        query = {stretch->from, stretch->to};
    }
    const Result<Explanation> explanation = invocation.call(&ApiClient::why, job->id, query);
    if (!explanation)
        return explanation.error();
    if (invocation.has("json"))
        printJson(*explanation);
    else
        printLine(WhyWording::of(*explanation));
    return {};
}

} // namespace

Command whyCommand()
{
    return {
        "why",
        {"JOB", "[TIME]"},
        "Say what became of a due time",
        "TIME is in the job's zone, and can be a day, a time of day or \"yesterday\". Without it, the latest due time.",
        {jsonOption()},
        explain};
}

} // namespace carillon
