#include "scoping.h"

#include "actions.h"
#include "editing.h"

namespace carillon {

Result<> checkScopeExists(SchedulerState &state, const Rights &rights, const JobScope &scope)
{
    if (const Result<> valid = checkScope(scope); !valid)
        return valid;
    for (const QString &group : scope.groups) {
        if (!state.registry.find(group) || !rights.allows(Role::Viewer, group))
            return Error{ErrorCode::NotFound, "groups", "there is no group " + quoted(group)};
    }
    for (const QString &job : scope.exceptJobs) {
        if (!state.jobs.find(job) || !rights.canSeeJob(job))
            return Error{ErrorCode::NotFound, "exceptJobs", "there is no job " + quoted(job)};
    }
    QSet<QString> labels;
    for (const JobEntry *job : state.jobs.allThat(
             [&](const JobSpec &spec) { return !spec.labels.isEmpty() && rights.allows(Role::Viewer, spec.group); }))
        labels.unite({job->spec().labels.begin(), job->spec().labels.end()});
    for (const QString &label : scope.labels + scope.exceptLabels) {
        if (!labels.contains(label))
            return Error{ErrorCode::NotFound, scope.labels.contains(label) ? u"labels"_s : u"exceptLabels"_s,
                         "no job has the label " + quoted(label)};
    }
    return {};
}

Result<BulkTally> actOnJobs(SchedulerState &state, const Actor &actor, const BulkRequest &request)
{
    if (request.scope.groups.isEmpty() && request.scope.labels.isEmpty())
        return Error::invalid("give groups or labels");
    if (const Result<> known = checkScopeExists(state, actor.rights, request.scope); !known)
        return known.error();
    const std::vector<JobEntry *> jobs = state.jobs.allThat([&](const JobSpec &job) {
        return request.scope.contains(job) && actor.rights.allows(Role::Viewer, job.group);
    });
    for (const JobEntry *job : jobs) {
        if (!actor.rights.allows(Role::Operator, job->record.group))
            return needsRole(Role::Operator).within(job->spec().fullName());
    }

    BulkTally tally{int(jobs.size())};
    const bool isStart = request.action == BulkAction::Start;
    for (const JobEntry *job : jobs) {
        if (request.action == BulkAction::Kill ? job->openFires.empty() : job->record.enabled == isStart)
            continue;
        ++tally.changed;
        if (request.action == BulkAction::Kill)
            std::ignore = killJob(state, actor, job->id());
        else
            std::ignore = setJobEnabled(state, actor, job->id(), isStart);
    }
    return tally;
}

} // namespace carillon
