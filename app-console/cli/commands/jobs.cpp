#include "commandtable.h"

#include "wording.h"

namespace carillon {

namespace {

Result<> listJobs(Invocation &invocation)
{
    const Result<qint64> limit =
        invocation.number("limit", std::numeric_limits<int>::max(), 1, std::numeric_limits<int>::max());
    if (!limit)
        return limit.error();
    const JobQuery filter{.group = invocation.value("group"), .search = invocation.arguments().value(0)};
    const auto jobs = invocation.collect<Job>(
        filter, *limit, [&](const JobQuery &query) { return invocation.call(&ApiClient::jobs, query); });
    const auto rowOf = [](const Job &job) -> QStringList {
        const JobSpec &spec = job.spec;
        return {job.id.text(),
                spec.fullName(),
                job.enabled ? u"on"_s : u"off"_s,
                Wording::schedule(spec.schedule),
                Wording::time(job.nextFire),
                spec.script ? nameOf(spec.script->language) : spec.handler,
                spec.title};
    };
    return printList(invocation, jobs, {"ID", "JOB", "STATE", "SCHEDULE", "NEXT FIRE", "RUNS", "TITLE"}, rowOf,
                     "No jobs found. \"carillon apply FILE\" makes some.");
}

} // namespace

Command jobsCommand()
{
    return {"jobs",
            {"[TEXT]"},
            "List jobs",
            "With TEXT, only those that have it in their name, title or owner. Times are in this machine's zone.",
            {{"group", "Only this group's.", "GROUP"}, {"limit", "At most this many.", "N"}, jsonOption(), csvOption()},
            listJobs};
}

} // namespace carillon
