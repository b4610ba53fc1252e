#include "visibility.h"

#include "runstore.h"

#include <set>

namespace carillon {

JobSpec withoutHiddenChildren(JobSpec job, const Rights &rights)
{
    job.children.removeIf([&](const QString &child) { return child.contains(u'/') && !rights.canSeeJob(child); });
    return job;
}

JobSpec withHiddenChildrenOf(const JobSpec &stored, JobSpec edited, const Rights &rights)
{
    const QStringList shown = withoutHiddenChildren(stored, rights).children;
    if (edited.children == shown) {
        edited.children = stored.children;
        return edited;
    }
    for (const QString &child : stored.children) {
        if (!shown.contains(child) && !edited.children.contains(child))
            edited.children.append(child);
    }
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
