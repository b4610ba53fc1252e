#include "routes.h"

#include "daemonprocess.h"
#include "editing.h"
#include "jobrules.h"
#include "jobstore.h"
#include "visibility.h"

namespace carillon {

namespace {

constexpr qint64 largestJob = qint64(16) << 20;
constexpr qint64 largestJobSet = qint64(128) << 20;

Result<Job> visibleJob(Database &database, const Rights &rights, JobId id, Instant now)
{
    Result<Job> job = JobStore(database).find(id, rights, now);
    if (job)
        job->spec = withoutHiddenChildren(job->spec, rights);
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
        revision.spec = withoutHiddenChildren(revision.spec, rights);
    return page;
}

void listJobs(const Services &services, const ApiCall &call, const JobQuery &query)
{
    services.read(call, [query, now = services.clock.now()](Database &database, const Rights &rights) {
        Result<Page<Job>> page = JobStore(database).page(query, rights, now);
        for (Job &job : page ? std::span(page->items) : std::span<Job>())
            job.spec = withoutHiddenChildren(std::move(job.spec), rights);
        return page;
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

void apply(const Services &services, const ApiCall &call)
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
                                 services.change<ApplyReport>(call, [set](SchedulerState &state, const Actor &actor) {
                                     return applyJobSet(state, actor, **set);
                                 });
                             else
                                 call.fail(set.error());
                         });
}

void update(const Services &services, const ApiCall &call, const JobUpdate &request)
{
    JobUpdate tidy = request;
    const Result<> note = checkNote(request.note);
    if (const Result<> valid = note ? checkAndTidy(tidy.draft.spec) : note.error().within("note"); !valid)
        call.fail(valid.error());
    else
        services.change<Job>(call, updateJob, call.id<JobId>(), tidy);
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
    table.add(
        {"POST", "/v1/apply", std::bind_front(apply, std::cref(services)), Access::EditorSomewhere, largestJobSet});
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
