#include "commandtable.h"

#include "jobfilteroptions.h"
#include "schedulewording.h"
#include "wording.h"

namespace carillon {

namespace {

/// A cron stays as it was written, which is what people search a terminal for.
QString scheduleText(const Schedule &schedule)
{
    const auto *cron = std::get_if<CronSchedule>(&schedule);
    return cron ? cron->expression() + " (" + cron->zone().name() + u')' : ScheduleWording::of(schedule);
}

Result<> listJobs(Invocation &invocation)
{
    const Result<qint64> limit =
        invocation.number("limit", std::numeric_limits<int>::max(), 1, std::numeric_limits<int>::max());
    if (!limit)
        return limit.error();
    JobQuery query{.isReversed = invocation.has("reverse"), .isBrief = !invocation.has("json")};
    if (const Result<> order = invocation.read("sort", parseEnum<JobOrder>, query.order); !order)
        return order;
    const Result<std::vector<Job>> jobs = jobsAskedFor(invocation, query, *limit);
    const auto rowOf = [](const Job &job) -> QStringList {
        const JobSpec &spec = job.spec;
        return {job.id.text(),
                spec.fullName(),
                job.enabled             ? u"on"_s
                    : job.awaitsCutOver ? u"awaits cut-over"_s
                                        : u"off"_s,
                job.trouble ? nameOf(job.trouble->state) : QString(),
                scheduleText(spec.schedule),
                Wording::time(job.nextFire),
                spec.script ? nameOf(spec.script->language) : spec.handler,
                spec.labels.join(u','),
                spec.title};
    };
    return printList(invocation, jobs,
                     {"ID", "JOB", "STATE", "TROUBLE", "SCHEDULE", "NEXT FIRE", "RUNS", "LABELS", "TITLE"}, rowOf,
                     "No jobs found. \"carillon apply FILE\" makes some.");
}

} // namespace

Command jobsCommand()
{
    return {"jobs",
            {"[TEXT]"},
            "List jobs",
            "With TEXT, only those that have it in their name, title or owner. Times are in this machine's zone.",
            jobFilterOptions()
                + QList<QCommandLineOption>{{"sort", "One of " + allNamesOf<JobOrder>().join(", ") + u'.', "ORDER"},
                                            {"reverse", "In the opposite order."},
                                            {"limit", "At most this many.", "N"},
                                            jsonOption(),
                                            csvOption()},
            listJobs};
}

} // namespace carillon
