#include "stockroutes.h"

#include "actions.h"
#include "editing.h"
#include "grouping.h"
#include "jobrules.h"
#include "stockcall.h"
#include "stockjob.h"
#include "visibility.h"

namespace carillon {

namespace {

/// A script in a form is percent-encoded.
constexpr qint64 largestForm = qint64(8) << 20;

struct JobForm
{
    JobId id;
    std::optional<GroupId> group;
    StockJob job;
    QString name; ///< The description, in 3.5.
    QString cron; ///< The schedule, before 2.3.
    QString children;
    QString remark;
    int status = 0;
};

struct TriggerForm
{
    JobId id;
    std::optional<QString> param;
    QString addresses;
};

} // namespace

template<>
constexpr auto jsonFields<JobForm> = std::tuple{
    field("id", &JobForm::id),
    field("jobGroup", &JobForm::group),
    embeddedFields(&JobForm::job),
    field("name", &JobForm::name),
    field("jobCron", &JobForm::cron),
    field("childJobId", &JobForm::children),
    field("glueRemark", &JobForm::remark),
    field("triggerStatus", &JobForm::status),
};

template<>
constexpr auto jsonFields<TriggerForm> =
    std::tuple{requiredField("id", &TriggerForm::id), field("executorParam", &TriggerForm::param),
               field("addressList", &TriggerForm::addresses)};

namespace {

Result<StockJob> stockJobIn(const JobForm &form, const StockJob &stored = {})
{
    StockJob job = form.job;
    job.description = eitherSpelling(job.description, form.name, stored.description);
    const bool isAsStored = job.scheduleType == stored.scheduleType && job.scheduleConf == stored.scheduleConf;
    if (job.scheduleType.isEmpty() || (isAsStored && !form.cron.isEmpty())) {
        job.scheduleType = "CRON";
        job.scheduleConf = form.cron;
    }
    if (job.description.trimmed().isEmpty())
        return Error{ErrorCode::Invalid, "jobDesc", "is missing"};
    if (form.job.scheduleType.isEmpty() && form.cron.isEmpty())
        return Error{ErrorCode::Invalid, "scheduleType", "is missing"};
    return job;
}

Result<> apply(SchedulerState &state, const StockJob &job, JobSpec &spec)
{
    const Result<TimeZone> zone = stockZone(state.history);
    if (!zone)
        return zone.error();
    const std::vector<Error> problems = job.applyTo(spec, *zone);
    return problems.empty() ? checkAndTidy(spec) : problems.front();
}

Result<> setGroup(SchedulerState &state, const Actor &actor, std::optional<GroupId> id, JobSpec &spec)
{
    const Result<GroupEntry *> group = id ? groupFor(state, actor, *id, Role::Editor) : Error::invalid("is missing");
    if (!group)
        return group.error().within("jobGroup");
    if (spec.group != (*group)->record.spec.name)
        spec.children = spec.fullNamesOfChildren();
    spec.after.jobs = spec.fullNamesOfParents();
    spec.group = (*group)->record.spec.name;
    return {};
}

Result<> setChildren(SchedulerState &state, const Actor &actor, const QString &ids, JobSpec &spec)
{
    QStringList names;
    for (const QString &item : itemsOfStockList(ids)) {
        const Result<qint64> id = parseInteger(item, 1, INT_MAX);
        const Result<JobEntry *> child = id ? state.jobFor(actor, {*id}, Role::Viewer) : id.error();
        if (!child)
            return child.error().within("childJobId");
        names.append((*child)->spec().fullName());
    }
    if (names != spec.fullNamesOfChildren())
        spec.children = names;
    return {};
}

QString noteOf(const JobForm &form)
{
    return shortened(printable(form.remark), 255);
}

Result<QString> addJob(SchedulerState &state, const Actor &actor, const JobForm &form)
{
    JobSpec spec;
    const Result<StockJob> job = stockJobIn(form);
    if (const Result<> placed = job ? setGroup(state, actor, form.group, spec) : job.error(); !placed)
        return placed.error();
    spec.name = nameForStockJob(job->description, {state.control.lastJob.value + 1},
                                [&](const QString &name) { return state.jobs.find(spec.group + u'/' + name); });

    const Result<> linked = setChildren(state, actor, form.children, spec);
    const Result<> valid = linked ? apply(state, *job, spec) : linked;
    const Result<Job> created =
        valid ? createJob(state, actor, {{spec, form.status == 1}, noteOf(form)}) : valid.error();
    return created ? Result<QString>(created->id.text()) : created.error();
}

/// Saves what `edit` makes of the job.
Result<> editJob(SchedulerState &state, const Actor &actor, JobId id, const QString &note,
                 const std::function<Result<>(JobSpec &)> &edit)
{
    const Result<JobEntry *> job = state.jobFor(actor, id, Role::Editor);
    if (!job)
        return job.error();
    JobUpdate update{{withoutHiddenJobs((*job)->spec(), actor.rights)}, (*job)->record.version, note};
    const Result<> edited = edit(update.draft.spec);
    return edited ? withoutPayload(updateJob(state, actor, id, update)) : edited;
}

/// The job API has no say in a job's group and children.
template<bool withLinks>
Result<> changeJob(SchedulerState &state, const Actor &actor, const JobForm &form)
{
    return editJob(state, actor, form.id, {}, [&](JobSpec &spec) -> Result<> {
        const StockJob present = StockJob::of(spec);
        Result<StockJob> job = stockJobIn(form, present);
        Result<> step = withoutPayload(job);
        if (step && withLinks && form.group)
            step = setGroup(state, actor, form.group, spec);
        if (step && withLinks)
            step = setChildren(state, actor, form.children, spec);
        if (!step)
            return step;
        job->glueType = present.glueType;
        job->glueSource = present.glueSource;
        return apply(state, *job, spec);
    });
}

Result<> saveScript(SchedulerState &state, const Actor &actor, const JobForm &form)
{
    return editJob(state, actor, form.id, noteOf(form), [&](JobSpec &spec) -> Result<> {
        if (!spec.script)
            return Error{ErrorCode::Conflict, spec.fullName(), "runs a handler, and has no script"};
        spec.script->source = form.job.glueSource;
        return checkAndTidy(spec);
    });
}

Result<> removeJob(SchedulerState &state, const Actor &actor, const IdForm<JobTag> &form)
{
    // XXL-JOB removes a missing job with success. To others than those who see every job, it could be a hidden one.
    return actor.rights.everywhere && !state.jobs.find(form.id) ? Result<>() : deleteJob(state, actor, form.id);
}

template<bool enabled>
Result<> switchJob(SchedulerState &state, const Actor &actor, const IdForm<JobTag> &form)
{
    return withoutPayload(setJobEnabled(state, actor, form.id, enabled));
}

Result<> triggerJob(SchedulerState &state, const Actor &actor, const TriggerForm &form)
{
    const QStringList addresses = itemsOfStockList(form.addresses);
    if (addresses.size() > 1)
        return Error{ErrorCode::Invalid, "addressList", "takes one address"};
    if (const Result<> param = checkParam(form.param.value_or(QString())); !param)
        return param.error().within("executorParam");
    return withoutPayload(startRun(state, actor, form.id, {form.param, addresses.value(0)}, {}));
}

} // namespace

void addStockJobRoutes(RouteTable &table, const Services &services)
{
    const auto add = [&](const QByteArrayList &webPaths, const QByteArray &apiPath, auto rule,
                         Access access = Access::User) {
        const qint64 largest = access == Access::User ? ApiRoute::smallBody : largestForm;
        for (const QByteArray &path : webPaths)
            table.add(webRoute(path, committing(services, rule), Work::Changes, access, largest));
        if (!apiPath.isEmpty())
            table.add({"POST", apiPath, committing(services, rule), access, largest, Work::Changes, Surface::Wire});
    };
    add({"/jobinfo/add", "/jobinfo/insert"}, "/api/addJob", addJob, Access::EditorSomewhere);
    add({"/jobinfo/update"}, {}, changeJob<true>, Access::EditorSomewhere);
    add({}, "/api/updateJob", changeJob<false>, Access::EditorSomewhere);
    add({"/jobcode/save"}, {}, saveScript, Access::EditorSomewhere);
    add({"/jobinfo/remove", "/jobinfo/delete"}, "/api/removeJob", removeJob);
    add({"/jobinfo/start"}, "/api/startJob", switchJob<true>);
    add({"/jobinfo/stop"}, "/api/stopJob", switchJob<false>);
    add({"/jobinfo/trigger"}, "/api/triggerJob", triggerJob);
}

} // namespace carillon
