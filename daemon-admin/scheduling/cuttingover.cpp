#include "cuttingover.h"

#include "auditing.h"
#include "editing.h"
#include "importstore.h"
#include "planning.h"
#include "settling.h"
#include "timetext.h"

namespace carillon {

namespace {

struct Plan
{
    CutOverReport report;
    std::vector<JobEntry *> jobs;
};

/// Due times up to here are XXL-JOB's, or were accounted for before an earlier way back.
Instant handedOverAt(const JobEntry &job, Instant from)
{
    return std::max(from - 1ms, *job.record.firedElsewhereUntil);
}

std::optional<DueRange> dueMeanwhile(const SchedulerState &state, const JobEntry &job, Instant from)
{
    return job.record.anchor
        ? state.timetableOf(job.spec()).firesBetween(*job.record.anchor, handedOverAt(job, from), state.horizon())
        : std::nullopt;
}

qint64 countUnstarted(const JobEntry &job)
{
    qint64 count = 0;
    for (const Fire *fire : job.openFires)
        count += isScheduled(*fire) && !fire->hasStarted() ? fire->first().dueCount : 0;
    return count;
}

Result<> checkIsReady(const CutOverReport &report)
{
    const auto refusal = [](const QString &text, const QStringList &groups) {
        return Error{ErrorCode::Conflict, {}, text.arg(shortened(groups.join(", "), 500))};
    };
    if (!report.groupsStillFiring.isEmpty())
        return refusal("at the last import, jobs of %1 were still on in XXL-JOB; stop them there and import again, or "
                       "if its admins were down by then, force the cut-over",
                       report.groupsStillFiring);
    if (!report.groupsWithoutExecutor.isEmpty())
        return refusal("no executor takes the runs of %1; executors register within 30 s of being pointed here",
                       report.groupsWithoutExecutor);
    return {};
}

Result<> checkRequest(SchedulerState &state, const CutOver &request)
{
    if (request.group && !state.registry.find(*request.group))
        return Error{ErrorCode::NotFound, "group", "there is no group " + quoted(*request.group)};
    if (request.from && request.isUndo)
        return Error{ErrorCode::Invalid, "from", "the way back takes effect at once"};
    if (request.from && *request.from < state.now - CutOver::furthestBack)
        return Error{ErrorCode::Invalid, "from", "is more than " + formatDuration(CutOver::furthestBack) + " ago"};
    return {};
}

Result<Plan> planOf(SchedulerState &state, const CutOver &request)
{
    const Result<> valid = checkRequest(state, request);
    const Result<ImportedJobs> imported = valid ? ImportStore(state.history).jobs() : valid.error();
    const Result<std::optional<ImportState>> lastImport =
        imported ? ImportStore(state.history).state() : imported.error();
    if (!lastImport)
        return lastImport.error();

    Plan plan{{.from = request.from.value_or(state.horizon() + 1ms)}};
    for (const auto &[id, mark] : *imported) {
        JobEntry *job = state.jobs.find(id);
        if (!job || (request.group && job->spec().group != *request.group)
            || !(request.isUndo ? job->record.enabled : job->record.firedElsewhereUntil.has_value()))
            continue;
        plan.jobs.push_back(job);
        if (request.isUndo) {
            plan.report.firesToMakeUp += countUnstarted(*job);
            continue;
        }
        if ((*lastImport)->firingGroups.contains(job->record.group.value))
            plan.report.groupsStillFiring.append(job->spec().group);
        if (const std::optional<DueRange> owed = dueMeanwhile(state, *job, plan.report.from))
            plan.report.firesToMakeUp += owed->count;
        if (state.registry.find(job->record.group)->usable.empty())
            plan.report.groupsWithoutExecutor.append(job->spec().group);
    }
    plan.report.jobs = int(plan.jobs.size());
    plan.report.groupsWithoutExecutor.removeDuplicates();
    plan.report.groupsStillFiring.removeDuplicates();
    return plan;
}

void takeOver(SchedulerState &state, const Actor &actor, JobEntry &job, Instant from)
{
    const std::optional<DueRange> owed = dueMeanwhile(state, job, from);
    job.record.accountedUntil = std::max(job.record.accountedUntil, handedOverAt(job, from));
    std::ignore = setJobEnabled(state, actor, job.id(), true);
    // Whatever the misfire rule says: these are late by the operator's choice.
    if (owed) {
        openRange(state, job, Cause::Misfire, *owed).reason = Reason::CatchUp;
        state.wake(job);
    }
}

void handBack(SchedulerState &state, const Actor &actor, JobEntry &job)
{
    std::ignore = setJobEnabled(state, actor, job.id(), false);
    // It may have been cut over for an instant that has not come yet.
    job.record.firedElsewhereUntil = job.record.accountedUntil = state.horizon();
}

} // namespace

Result<CutOverReport> previewCutOver(SchedulerState &state, const Actor &, const CutOver &request)
{
    const Result<Plan> plan = planOf(state, request);
    return plan ? Result<CutOverReport>(plan->report) : plan.error();
}

Result<CutOverReport> cutOver(SchedulerState &state, const Actor &actor, const CutOver &request)
{
    const Result<Plan> plan = planOf(state, request);
    if (!plan)
        return plan.error();
    const CutOverReport &report = plan->report;
    // For an instant that is still to come, the rest can be done meanwhile.
    if (const Result<> ready = request.force || report.from > state.horizon() + 1ms ? Result<>() : checkIsReady(report);
        !ready)
        return ready.error();

    for (JobEntry *job : plan->jobs) {
        if (request.isUndo)
            handBack(state, actor, *job);
        else
            takeOver(state, actor, *job, report.from);
    }
    if (!plan->jobs.empty())
        audit(state, actor,
              {.action = AuditAction::CutOver,
               .group = request.group.value_or(QString()),
               .after = fieldsOf(CutOver{request.group, report.from, request.isUndo, request.force})});
    return report;
}

} // namespace carillon
