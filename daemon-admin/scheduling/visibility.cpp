#include "visibility.h"

#include "runstore.h"

#include <set>

namespace carillon {

namespace {

QStringList visibleAmong(QStringList jobs, const Rights &rights)
{
    jobs.removeIf([&](const QString &job) { return job.contains(u'/') && !rights.canSeeJob(job); });
    return jobs;
}

QStringList withHidden(const QStringList &stored, QStringList edited, const Rights &rights)
{
    const QStringList shown = visibleAmong(stored, rights);
    if (edited == shown)
        return stored;
    for (const QString &job : stored) {
        if (!shown.contains(job) && !edited.contains(job))
            edited.append(job);
    }
    return edited;
}

} // namespace

JobSpec withoutHiddenJobs(JobSpec job, const Rights &rights)
{
    job.children = visibleAmong(std::move(job.children), rights);
    job.after.jobs = visibleAmong(std::move(job.after.jobs), rights);
    if (job.after.jobs.isEmpty())
        job.after = {};
    return job;
}

JobSpec withHiddenJobsOf(const JobSpec &stored, JobSpec edited, const Rights &rights)
{
    edited.children = withHidden(stored.children, std::move(edited.children), rights);
    const QStringList parents = withHidden(stored.after.jobs, edited.after.jobs, rights);
    if (edited.after.jobs.isEmpty() && !parents.isEmpty())
        edited.after = stored.after;
    edited.after.jobs = parents;
    if (edited.after.isJoin() && !edited.zone())
        edited.window.zone = stored.zone().value_or(TimeZone());
    return edited;
}

Result<> hideLinks(std::span<Run> runs, const Rights &rights, Database &history)
{
    if (rights.everywhere)
        return {};
    std::vector<qint64> linked;
    for (const Run &run : runs) {
        if (run.parent)
            linked.insert(linked.end(), {run.parent->value, run.flow.value});
    }
    const Result<std::vector<Run>> targets = RunStore(history).findAll(IdSet::of(linked));
    if (!targets)
        return targets.error();
    std::set<RunId> visible;
    for (const Run &target : *targets) {
        if (rights.allows(Role::Viewer, target.group))
            visible.insert(target.id);
    }

    for (Run &run : runs) {
        if (run.parent && !visible.contains(*run.parent))
            run.parent.reset();
        if (!visible.contains(run.flow))
            run.flow = run.fire;
        for (ParentFire &parent : run.parents) {
            if (!rights.canSeeJob(parent.job))
                parent = {.job = "(another group)", .outcome = parent.outcome};
        }
        // The job has since moved to another group.
        if (!rights.canSeeJob(run.jobName))
            run.jobName.clear();
    }
    return {};
}

Result<Run> withLinksHidden(Result<Run> run, const Rights &rights, Database &history)
{
    const Result<> hidden = run ? hideLinks({&*run, 1}, rights, history) : Result<>();
    return hidden ? std::move(run) : hidden.error();
}

} // namespace carillon
