#include "routes.h"

#include "applying.h"
#include "daemonprocess.h"
#include "editing.h"
#include "jobrules.h"
#include "jobsearch.h"
#include "visibility.h"

namespace carillon {

namespace {

constexpr qint64 largestJob = qint64(16) << 20;
constexpr qint64 largestJobSet = qint64(128) << 20;

Result<Job> visibleJob(Database &database, const Rights &rights, JobId id, Instant now)
{
    Result<Job> job = JobSearch(database, rights, now).find(id);
    if (job)
        job->spec = withoutHiddenJobs(job->spec, rights);
    return job;
}

/// Without those from a time when the job was in a group that the user may not see.
Result<Page<JobRevision>> visibleRevisions(Database &database, const Rights &rights, JobId id,
                                           const RevisionQuery &query)
{
    const Result<Job> job = visibleJob(database, rights, id, {});
    Result<Page<JobRevision>> page = job ? JobStore(database).revisions(id, query) : job.error();
    if (!page)
        return page;
    std::erase_if(page->items,
                  [&](const JobRevision &revision) { return !rights.allows(Role::Viewer, revision.spec.group); });
    for (JobRevision &revision : page->items)
        revision.spec = withoutHiddenJobs(revision.spec, rights);
    return page;
}

void listJobs(const Services &services, const ApiCall &call, const JobQuery &query)
{
    services.read(call, [query, now = services.clock.now()](Database &database, const Rights &rights) {
        Result<Page<Job>> page = JobSearch(database, rights, now).page(query);
        for (Job &job : page ? std::span(page->items) : std::span<Job>())
            job.spec = withoutHiddenJobs(std::move(job.spec), rights);
        return page;
    });
}

void countJobs(const Services &services, const ApiCall &call, const JobFilter &filter)
{
    services.read(call, [filter, now = services.clock.now()](Database &database, const Rights &rights) {
        return JobSearch(database, rights, now).counts(filter);
    });
}

void forecast(const Services &services, const ApiCall &call, const TotalsQuery &query)
{
    services.read(call, [query, now = services.clock.now()](Database &database, const Rights &rights) {
        return JobSearch(database, rights, now).forecast(query);
    });
}

void showJob(const Services &services, const ApiCall &call, const Nothing &)
{
    services.read(call, [id = call.id<JobId>(), now = services.clock.now()](Database &database, const Rights &rights) {
        return visibleJob(database, rights, id, now);
    });
}

void listRevisions(const Services &services, const ApiCall &call, const RevisionQuery &query)
{
    services.read(call, [id = call.id<JobId>(), query](Database &database, const Rights &rights) {
        return visibleRevisions(database, rights, id, query);
    });
}

void showRevision(const Services &services, const ApiCall &call, const Nothing &)
{
    const qint64 number = std::min<qint64>(call.numbers.back(), std::numeric_limits<int>::max());
    services.read(
        call, [id = call.id<JobId>(), number](Database &database, const Rights &rights) -> Result<JobRevision> {
            const auto page = visibleRevisions(database, rights, id, {QString::number(number + 1), 1});
            if (!page)
                return page.error();
            if (page->items.empty() || page->items.front().number != number)
                return Error{ErrorCode::NotFound, {}, u"job %1 has no revision %2"_s.arg(id.value).arg(number)};
            return page->items.front();
        });
}

template<class Answer, auto rule>
void withJobSet(const Services &services, const ApiCall &call)
{
    // A set of many jobs takes seconds to read.
    const auto readSet = [call](Database &) -> Result<std::shared_ptr<const JobSet>> {
        Result<JobSet> set = call.input<JobSet>();
        if (const Result<> valid = set ? checkAndTidy(*set) : set.error(); !valid)
            return valid.error();
        const auto deleteAndTidy = [](const JobSet *applied) {
            const bool wasLarge = applied->jobs.size() > 1000;
            delete applied;
            if (wasLarge)
                releaseFreedMemory();
        };
        return std::shared_ptr<const JobSet>(new JobSet(std::move(*set)), deleteAndTidy);
    };
    services.readers.run(readSet, &services.scheduler,
                         [&services, call](const Result<std::shared_ptr<const JobSet>> &set) {
                             if (set)
                                 services.change<Answer>(call, [set](SchedulerState &state, const Actor &actor) {
                                     return rule(state, actor, **set);
                                 });
                             else
                                 call.fail(set.error());
                         });
}

template<class Request>
Result<Request> tidied(Request request)
{
    const Result<> note = checkNote(request.note);
    const Result<> valid = note ? checkAndTidy(request.draft.spec) : note.error().within("note");
    return valid ? Result<Request>(std::move(request)) : valid.error();
}

void create(const Services &services, const ApiCall &call, const NewJob &request)
{
    if (const Result<NewJob> job = tidied(request))
        services.change<Job>(call, createJob, *job);
    else
        call.fail(job.error());
}

void update(const Services &services, const ApiCall &call, const JobUpdate &request)
{
    if (const Result<JobUpdate> job = tidied(request))
        services.change<Job>(call, updateJob, call.id<JobId>(), *job);
    else
        call.fail(job.error());
}

void restore(const Services &services, const ApiCall &call, const ScriptRestore &request)
{
    if (const Result<> note = checkNote(request.note); !note) {
        call.fail(note.error().within("note"));
        return;
    }
    services.change<Job>(call, restoreScript, call.id<JobId>(), request);
}

template<bool enabled>
void setEnabled(const Services &services, const ApiCall &call, const Nothing &)
{
    services.change<Job>(call, setJobEnabled, call.id<JobId>(), enabled);
}

void removeJob(const Services &services, const ApiCall &call, const Nothing &)
{
    services.change<void>(call, deleteJob, call.id<JobId>());
}

} // namespace

void addJobRoutes(RouteTable &table, const Services &services)
{
    table.add({"POST", "/v1/apply", std::bind_front(withJobSet<ApplyReport, applyJobSet>, std::cref(services)),
               Access::EditorSomewhere, largestJobSet});
    table.add({"POST", "/v1/apply/preview",
               std::bind_front(withJobSet<ApplyPreview, previewJobSet>, std::cref(services)), Access::EditorSomewhere,
               largestJobSet});
    table.add({"GET", "/v1/forecast", handler(services, forecast)});
    table.add({"POST", "/v1/jobs", handler(services, create), Access::EditorSomewhere, largestJob});
    table.add({"GET", "/v1/jobs/counts", handler(services, countJobs)});
    table.add({"GET", "/v1/jobs", handler(services, listJobs)});
    table.add({"GET", "/v1/jobs/{}", handler(services, showJob)});
    table.add({"PUT", "/v1/jobs/{}", handler(services, update), Access::EditorSomewhere, largestJob});
    table.add({"DELETE", "/v1/jobs/{}", handler(services, removeJob)});
    table.add({"POST", "/v1/jobs/{}/start", handler(services, setEnabled<true>)});
    table.add({"POST", "/v1/jobs/{}/stop", handler(services, setEnabled<false>)});
    table.add({"GET", "/v1/jobs/{}/revisions", handler(services, listRevisions)});
    table.add({"GET", "/v1/jobs/{}/revisions/{}", handler(services, showRevision)});
    table.add({"POST", "/v1/jobs/{}/restore", handler(services, restore)});
}

} // namespace carillon
