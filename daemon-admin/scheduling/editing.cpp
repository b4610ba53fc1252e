#include "editing.h"

#include "alarming.h"
#include "auditing.h"
#include "backfilling.h"
#include "calendarkeeping.h"
#include "channelkeeping.h"
#include "grouping.h"
#include "jobstore.h"
#include "links.h"
#include "planning.h"
#include "settling.h"
#include "visibility.h"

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
    state.jobs.revise(job, state.registry.find(spec.group)->record.id, std::move(revision));
}

void skipUnstartedFires(SchedulerState &state, JobEntry &job, bool scheduledOnly)
{
    for (Fire *fire : std::vector(job.openFires)) {
        if (!fire->hasStarted() && (isScheduled(*fire) || !scheduledOnly))
            skipFire(state, *fire, Reason::JobStopped);
    }
}

void anchorSchedule(SchedulerState &state, JobEntry &job, bool isNewSchedule)
{
    if (std::holds_alternative<DelaySchedule>(job.spec().schedule))
        job.record.anchor = hasOpenScheduledFire(job) ? std::nullopt : std::optional(state.horizon());
    else if (isNewSchedule)
        job.record.anchor = std::chrono::floor<std::chrono::seconds>(state.horizon());
}

void auditSave(SchedulerState &state, const Actor &actor, const JobEntry &job, const RevisionPointer &previous,
               bool wasEnabled)
{
    const bool isEnabled = job.record.enabled;
    if (previous == job.record.revision) {
        audit(state, actor, about(job, isEnabled ? AuditAction::JobStarted : AuditAction::JobStopped));
        return;
    }
    AuditEntry entry = about(job, previous ? AuditAction::JobUpdated : AuditAction::JobCreated);
    entry.before = previous ? fieldsOf(JobDraft{previous->spec, wasEnabled}) : JsonText();
    entry.after = fieldsOf(JobDraft{job.spec(), isEnabled});
    if (previous && previous->spec.group != entry.group) {
        // A move belongs in the record of both groups.
        audit(state, actor, entry, previous->spec.group);
        entry.group = previous->spec.group;
        audit(state, actor, std::move(entry), job.spec().group);
    } else {
        audit(state, actor, std::move(entry));
    }
}

Job shownTo(const SchedulerState &state, const Actor &actor, const JobEntry &entry)
{
    Job job = entry.record.toJob(state.horizon(), state.plans.calendars());
    job.spec = withoutHiddenJobs(std::move(job.spec), actor.rights);
    return job;
}

Result<> checkLinksOf(SchedulerState &state, const Actor &actor, const JobSpec &spec, const JobEntry *replaced)
{
    const Result<> linked = checkLinks(state.jobs, actor.rights, {&spec}, replaced);
    // Its subject starts with the job's index.
    return linked ? checkReferencesOf(state, spec)
                  : Error{linked.error().code, linked.error().subject.section(u'.', 1), linked.error().detail};
}

Error nameIsTaken(const JobSpec &spec)
{
    return {ErrorCode::Conflict, "name", "there is already a job " + quoted(spec.fullName())};
}

} // namespace

bool saveJob(SchedulerState &state, const Actor &actor, JobEntry &job, const JobSpec &spec, bool enabled,
             const QString &note)
{
    const RevisionPointer previous = job.record.revision;
    const bool isNewSpec = !previous || previous->spec != spec;
    if (!isNewSpec && job.record.enabled == enabled)
        return false;

    settleWhatIsOwed(state, job);
    const bool wasEnabled = std::exchange(job.record.enabled, enabled);
    ++job.record.version;
    if (enabled)
        job.record.firedElsewhereUntil.reset();
    if (isNewSpec)
        addRevision(state, job, spec, note);
    auditSave(state, actor, job, previous, wasEnabled);
    if (wasEnabled && !enabled) {
        skipUnstartedFires(state, job, true);
        job.record.trouble.reset();
        job.record.alarmed.reset();
    }

    const bool isNewSchedule = !previous || previous->spec.schedule != spec.schedule;
    // A delay that ran out beyond its dates has nothing left to count from.
    if (isNewSchedule || (enabled && !wasEnabled) || previous->spec.window != spec.window)
        anchorSchedule(state, job, isNewSchedule);
    state.plan(job, state.horizon());
    if (isNewSchedule || enabled != wasEnabled || previous->spec.window != spec.window
        || previous->spec.alarms.successBy != spec.alarms.successBy)
        restartDeadline(state, job);

    // A time that has passed by the time it is saved would otherwise go without a trace.
    const auto *at = std::get_if<AtSchedule>(&job.spec().schedule);
    if (at && enabled && isNewSchedule && at->time <= state.horizon())
        accountFor(state, job, at->time, Cause::Misfire);
    if (!job.openFires.empty())
        state.wake(job);
    return true;
}

Result<> checkMayEdit(SchedulerState &state, const Actor &actor, const QString &group)
{
    if (!actor.rights.allows(state.registry.find(group) ? Role::Editor : Role::Administrator, group))
        return Error{ErrorCode::Forbidden, "group",
                     "saving a job in " + quoted(group) + " needs the role editor there"};
    return {};
}

Result<Job> createJob(SchedulerState &state, const Actor &actor, const NewJob &job)
{
    const JobSpec &spec = job.draft.spec;
    if (const Result<> allowed = checkMayEdit(state, actor, spec.group); !allowed)
        return allowed.error();
    if (state.jobs.find(spec.fullName()))
        return nameIsTaken(spec);
    if (const Result<> linked = checkLinksOf(state, actor, spec, nullptr); !linked)
        return linked.error();

    if (ApplyTally ignored; !state.registry.find(spec.group))
        saveGroup(state, actor, {spec.group}, ignored);
    JobEntry &added = state.jobs.add({++state.control.lastJob.value});
    saveJob(state, actor, added, spec, job.draft.enabled.value_or(true), job.note);
    return shownTo(state, actor, added);
}

Result<Job> updateJob(SchedulerState &state, const Actor &actor, JobId id, const JobUpdate &update)
{
    const Result<JobEntry *> found = state.jobFor(actor, id, Role::Editor);
    if (const Result<> allowed = found ? checkMayEdit(state, actor, update.draft.spec.group) : found.error(); !allowed)
        return allowed.error();
    JobEntry &job = **found;
    if (job.record.version != update.version)
        return Error{ErrorCode::Conflict, "version",
                     u"the job has been changed since; it is now at version %1"_s.arg(job.record.version)};

    const JobSpec spec = withHiddenJobsOf(job.spec(), update.draft.spec, actor.rights);
    if (const JobEntry *namesake = state.jobs.find(spec.fullName()); namesake != &job) {
        if (namesake)
            return nameIsTaken(spec);
        if (const Result<> free = checkAreNotNamed(state.jobs, actor.rights, {&job}); !free)
            return free.error();
    }
    if (const Result<> linked = checkLinksOf(state, actor, spec, &job); !linked)
        return linked.error();

    if (ApplyTally ignored; !state.registry.find(spec.group))
        saveGroup(state, actor, {spec.group}, ignored);
    saveJob(state, actor, job, spec, update.draft.enabled.value_or(job.record.enabled), update.note);
    return shownTo(state, actor, job);
}

Result<Job> restoreScript(SchedulerState &state, const Actor &actor, JobId id, const ScriptRestore &restore)
{
    const Result<JobEntry *> job = state.jobFor(actor, id, Role::Editor);
    const Result<JobRevision> earlier = job ? JobStore(state.history).revision(id, restore.revision) : job.error();
    if (!earlier)
        return earlier.error();
    if (!earlier->spec.script || !actor.rights.allows(Role::Viewer, earlier->spec.group))
        return Error{ErrorCode::Invalid, "revision", u"revision %1 has no script to restore"_s.arg(restore.revision)};

    JobSpec spec = (*job)->spec();
    spec.script = earlier->spec.script;
    spec.handler.clear();
    saveJob(state, actor, **job, spec, (*job)->record.enabled, restore.note);
    return shownTo(state, actor, **job);
}

Result<Job> setJobEnabled(SchedulerState &state, const Actor &actor, JobId id, bool enabled)
{
    const Result<JobEntry *> job = state.jobFor(actor, id, Role::Operator);
    if (!job)
        return job.error();
    saveJob(state, actor, **job, (*job)->spec(), enabled, {});
    // A job that was stopped already may await its cut-over, or have failed when it was run by hand.
    if (JobRecord &record = (*job)->record; !enabled && (record.trouble || record.firedElsewhereUntil)) {
        if (std::exchange(record.firedElsewhereUntil, {})) {
            ++record.version;
            audit(state, actor, about(**job, AuditAction::JobStopped));
        }
        record.trouble.reset();
        record.alarmed.reset();
        state.jobs.touch(**job);
    }
    return shownTo(state, actor, **job);
}

Result<> deleteJob(SchedulerState &state, const Actor &actor, JobId id)
{
    const Result<JobEntry *> found = state.jobFor(actor, id, Role::Editor);
    if (const Result<> free = found ? checkAreNotNamed(state.jobs, actor.rights, {*found}) : found.error(); !free)
        return free;
    const Result<> idle = checkHasNoStartedFire(**found);
    if (idle)
        discardJob(state, actor, **found);
    return idle;
}

Result<> checkReferencesOf(const SchedulerState &state, const JobSpec &job, const std::vector<Calendar> &coming)
{
    const Result<> calendar = checkCalendarOf(state, job, coming);
    return calendar ? checkChannelsOf(state, job) : calendar;
}

Result<> checkHasNoStartedFire(const JobEntry &job)
{
    if (std::ranges::any_of(job.openFires, &Fire::hasStarted))
        return Error{ErrorCode::Conflict, job.spec().fullName(),
                     "a fire has not ended; stop the job, and kill its fires or let them end"};
    return {};
}

void discardJob(SchedulerState &state, const Actor &actor, JobEntry &job)
{
    AuditEntry entry = about(job, AuditAction::JobDeleted);
    entry.before = fieldsOf(JobDraft{job.spec(), job.record.enabled});
    audit(state, actor, std::move(entry));
    if (job.nextDue && *job.nextDue <= state.horizon()) {
        const Timetable::Split owed = state.timetableOf(job.spec()).split(*job.nextDue, state.horizon());
        for (const std::optional<DueRange> &range : {owed.fires, owed.skips}) {
            if (range)
                openRange(state, job, Cause::Schedule, *range);
        }
    }
    stopBackfillOf(state, job);
    job.record.enabled = false;
    skipUnstartedFires(state, job, false);
    job.record.deadline.reset();
    state.jobs.remove(job);
}

} // namespace carillon
