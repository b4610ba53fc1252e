#include "routes.h"

#include "daemonprocess.h"
#include "editing.h"
#include "jobrules.h"
#include "jobstore.h"

namespace carillon {

namespace {

constexpr qint64 largestJob = qint64(16) << 20;
constexpr qint64 largestJobSet = qint64(128) << 20;

void listJobs(const Services &services, const ApiCall &call, const JobQuery &query)
{
    services.read(
        call, [query, now = services.clock.now()](Database &database) { return JobStore(database).page(query, now); });
}

void showJob(const Services &services, const ApiCall &call, const Nothing &)
{
    services.read(call, [id = call.id<JobId>(), now = services.clock.now()](Database &database) {
        return JobStore(database).find(id, now);
    });
}

void listRevisions(const Services &services, const ApiCall &call, const RevisionQuery &query)
{
    services.read(
        call, [id = call.id<JobId>(), query](Database &database) { return JobStore(database).revisions(id, query); });
}

void showRevision(const Services &services, const ApiCall &call, const Nothing &)
{
    const int number = int(std::min<qint64>(call.numbers.back(), std::numeric_limits<int>::max()));
    services.read(
        call, [id = call.id<JobId>(), number](Database &database) { return JobStore(database).revision(id, number); });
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
    services.readers.run(
        readSet, &services.scheduler, [&services, call](const Result<std::shared_ptr<const JobSet>> &set) {
            if (set)
                services.change<ApplyReport>(call, [set](SchedulerState &state) { return applyJobSet(state, **set); });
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
        services.change<Job>(
            call, [id = call.id<JobId>(), tidy](SchedulerState &state) { return updateJob(state, id, tidy); });
}

void restore(const Services &services, const ApiCall &call, const ScriptRestore &request)
{
    if (const Result<> note = checkNote(request.note); !note) {
        call.fail(note.error().within("note"));
        return;
    }
    services.change<Job>(
        call, [id = call.id<JobId>(), request](SchedulerState &state) { return restoreScript(state, id, request); });
}

template<bool enabled>
void setEnabled(const Services &services, const ApiCall &call, const Nothing &)
{
    services.change<Job>(call,
                         [id = call.id<JobId>()](SchedulerState &state) { return setJobEnabled(state, id, enabled); });
}

void removeJob(const Services &services, const ApiCall &call, const Nothing &)
{
    services.change<void>(call, [id = call.id<JobId>()](SchedulerState &state) { return deleteJob(state, id); });
}

} // namespace

void addJobRoutes(RouteTable &table, const Services &services)
{
    table.add({"POST", "/v1/apply", std::bind_front(apply, std::cref(services)), Access::User, largestJobSet});
    table.add({"GET", "/v1/jobs", handler(services, listJobs)});
    table.add({"GET", "/v1/jobs/{}", handler(services, showJob)});
    table.add({"PUT", "/v1/jobs/{}", handler(services, update), Access::User, largestJob});
    table.add({"DELETE", "/v1/jobs/{}", handler(services, removeJob)});
    table.add({"POST", "/v1/jobs/{}/start", handler(services, setEnabled<true>)});
    table.add({"POST", "/v1/jobs/{}/stop", handler(services, setEnabled<false>)});
    table.add({"GET", "/v1/jobs/{}/revisions", handler(services, listRevisions)});
    table.add({"GET", "/v1/jobs/{}/revisions/{}", handler(services, showRevision)});
    table.add({"POST", "/v1/jobs/{}/restore", handler(services, restore)});
}

} // namespace carillon
