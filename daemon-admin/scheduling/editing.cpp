#include "editing.h"

#include "children.h"
#include "jobstore.h"
#include "membership.h"
#include "planning.h"
#include "settling.h"

namespace carillon {

namespace {

void addRevision(SchedulerState &state, JobEntry &job, const JobSpec &spec, const QString &note)
{
    JobRevision revision{1, state.now, state.now, note, spec};
    if (const RevisionPointer &previous = job.record.revision) {
        revision.number = previous->number + 1;
        // A stock executor tells scripts apart by this time alone, so two must never share one.
        const bool isSameScript = previous->spec.script == spec.script;
        revision.scriptSavedAt =
            isSameScript ? previous->scriptSavedAt : std::max(state.now, previous->scriptSavedAt + 1ms);
    }
    state.jobs.revise(job, groupNamed(state, spec.group).record.id, std::move(revision));
}

void skipUnstartedFires(SchedulerState &state, JobEntry &job, bool scheduledOnly)
{
    for (Fire *fire : std::vector(job.openFires)) {
        if (!fire->hasStarted && (isScheduled(*fire) || !scheduledOnly))
            endRun(state, fire->first(), RunState::Skipped, Reason::JobStopped);
    }
}

void anchorSchedule(SchedulerState &state, JobEntry &job, bool isNewSchedule)
{
    if (std::holds_alternative<DelaySchedule>(job.spec().schedule))
        job.record.anchor = hasOpenScheduledFire(job) ? std::nullopt : std::optional(state.horizon());
    else if (isNewSchedule)
        job.record.anchor = std::chrono::floor<std::chrono::seconds>(state.horizon());
}

/// Returns whether anything changed.
bool save(SchedulerState &state, JobEntry &job, const JobSpec &spec, bool enabled, const QString &note)
{
    const RevisionPointer previous = job.record.revision;
    const bool isNewSpec = !previous || previous->spec != spec;
    if (!isNewSpec && job.record.enabled == enabled)
        return false;

    settleWhatIsOwed(state, job);
    const bool wasEnabled = std::exchange(job.record.enabled, enabled);
    ++job.record.version;
    if (isNewSpec)
        addRevision(state, job, spec, note);
    if (wasEnabled && !enabled)
        skipUnstartedFires(state, job, true);

    const bool isNewSchedule = !previous || previous->spec.schedule != spec.schedule;
    if (isNewSchedule || (enabled && !wasEnabled))
        anchorSchedule(state, job, isNewSchedule);
    state.plan(job, state.horizon());

    // A time that has passed by the time it is saved would otherwise go without a trace.
    const auto *at = std::get_if<AtSchedule>(&job.spec().schedule);
    if (at && enabled && isNewSchedule && at->time <= state.horizon())
        accountFor(state, job, at->time, Cause::Misfire);
    if (!job.openFires.empty())
        state.wake(job);
    return true;
}

} // namespace

Result<ApplyReport> applyJobSet(SchedulerState &state, const JobSet &set)
{
    std::vector<const JobSpec *> specs;
    specs.reserve(set.jobs.size());
    for (const JobDraft &draft : set.jobs)
        specs.push_back(&draft.spec);
    if (const Result<> linked = checkChildren(state.jobs, specs); !linked)
        return linked.error().within("jobs");

    ApplyReport report;
    for (const GroupSpec &group : set.groups)
        saveGroup(state, group, report.groups);
    const size_t listedGroups = state.registry.all().size();

    for (const JobDraft &draft : set.jobs) {
        JobEntry *known = state.jobs.find(draft.spec.fullName());
        JobEntry &job = known ? *known : state.jobs.add({++state.control.lastJob.value});
        const bool changed =
            save(state, job, draft.spec, draft.enabled.value_or(!known || job.record.enabled), set.note);
        ++(!known ? report.jobs.created : changed ? report.jobs.updated : report.jobs.unchanged);
    }
    report.groups.created += int(state.registry.all().size() - listedGroups);
    return report;
}

Result<Job> updateJob(SchedulerState &state, JobId id, const JobUpdate &update)
{
    JobEntry *job = state.jobs.find(id);
    if (!job)
        return noSuchJob(id);
    if (job->record.version != update.version)
        return Error{ErrorCode::Conflict, "version",
                     u"the job has been changed since; it is now at version %1"_s.arg(job->record.version)};

    const JobSpec &spec = update.draft.spec;
    if (const JobEntry *namesake = state.jobs.find(spec.fullName()); namesake != job) {
        if (namesake)
            return Error{ErrorCode::Conflict, "name", "there is already a job " + quoted(spec.fullName())};
        if (const Result<> free = checkIsNobodysChild(state.jobs, *job); !free)
            return free.error();
    }
    if (const Result<> linked = checkChildren(state.jobs, {&spec}, job->spec().fullName()); !linked)
        return Error{linked.error().code, linked.error().subject.section(u'.', 1), linked.error().detail};

    save(state, *job, spec, update.draft.enabled.value_or(job->record.enabled), update.note);
    return job->record.toJob(state.now);
}

Result<Job> restoreScript(SchedulerState &state, JobId id, const ScriptRestore &restore)
{
    JobEntry *job = state.jobs.find(id);
    if (!job)
        return noSuchJob(id);
    const Result<JobRevision> earlier = JobStore(state.history).revision(id, restore.revision);
    if (!earlier)
        return earlier.error();
    if (!earlier->spec.script)
        return Error{ErrorCode::Invalid, "revision", u"revision %1 has no script"_s.arg(restore.revision)};

    JobSpec spec = job->spec();
    spec.script = earlier->spec.script;
    spec.handler.clear();
    save(state, *job, spec, job->record.enabled, restore.note);
    return job->record.toJob(state.now);
}

Result<Job> setJobEnabled(SchedulerState &state, JobId id, bool enabled)
{
    JobEntry *job = state.jobs.find(id);
    if (!job)
        return noSuchJob(id);
    save(state, *job, job->spec(), enabled, {});
    return job->record.toJob(state.now);
}

Result<> deleteJob(SchedulerState &state, JobId id)
{
    JobEntry *job = state.jobs.find(id);
    if (!job)
        return noSuchJob(id);
    if (const Result<> free = checkIsNobodysChild(state.jobs, *job); !free)
        return free;
    if (const auto started = std::ranges::find_if(job->openFires, &Fire::hasStarted); started != job->openFires.end())
        return Error{ErrorCode::Conflict, job->spec().fullName(),
                     "fire " + (*started)->first().id.text()
                         + " has not ended; stop the job, and kill it or let it end"};

    if (job->nextDue && *job->nextDue <= state.horizon())
        openRange(state, *job, Cause::Schedule, dueRange(job->spec().schedule, *job->nextDue, state.horizon()));
    job->record.enabled = false;
    skipUnstartedFires(state, *job, false);
    state.jobs.remove(*job);
    return {};
}

} // namespace carillon
