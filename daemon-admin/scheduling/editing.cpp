#include "editing.h"

#include "auditing.h"
#include "children.h"
#include "grouping.h"
#include "jobstore.h"
#include "planning.h"
#include "settling.h"
#include "visibility.h"

#include <QCryptographicHash>

#include <numeric>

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

/// Returns whether anything changed.
bool save(SchedulerState &state, const Actor &actor, JobEntry &job, const JobSpec &spec, bool enabled,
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
    }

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

/// Only an administrator makes groups, so for anyone else one that is missing and one that is closed look alike.
Result<> checkMayEdit(SchedulerState &state, const Actor &actor, const QString &group)
{
    if (!actor.rights.allows(state.registry.find(group) ? Role::Editor : Role::Administrator, group))
        return Error{ErrorCode::Forbidden, "group",
                     "saving a job in " + quoted(group) + " needs the role editor there"};
    return {};
}

/// Its addresses are called with the executor token, so they are an administrator's to enter.
Result<> checkMaySave(SchedulerState &state, const Actor &actor, const GroupSpec &group)
{
    const GroupEntry *known = state.registry.find(group.name);
    const bool isUnchanged = known && known->record.spec == group && actor.rights.allows(Role::Viewer, group.name);
    return isUnchanged || actor.rights.isAdministrator() ? Result<>() : needsRole(Role::Administrator);
}

Job shownTo(const SchedulerState &state, const Actor &actor, const JobEntry &entry)
{
    Job job = entry.record.toJob(state.horizon());
    job.spec = withoutHiddenChildren(std::move(job.spec), actor.rights);
    return job;
}

/// The jobs of a set as they would be saved.
struct CheckedSet
{
    std::vector<const JobSpec *> specs;
    std::unique_ptr<std::deque<JobSpec>> completed = std::make_unique<std::deque<JobSpec>>();
};

Result<CheckedSet> checkSet(SchedulerState &state, const Actor &actor, const JobSet &set)
{
    for (size_t index = 0; index < set.groups.size(); ++index) {
        if (const Result<> allowed = checkMaySave(state, actor, set.groups[index]); !allowed)
            return allowed.error().within(u"groups[%1]"_s.arg(index));
    }
    CheckedSet checked;
    for (const JobDraft &draft : set.jobs) {
        if (const Result<> allowed = checkMayEdit(state, actor, draft.spec.group); !allowed)
            return allowed.error().within(u"jobs[%1]"_s.arg(checked.specs.size()));
        const JobEntry *known = actor.rights.everywhere ? nullptr : state.jobs.find(draft.spec.fullName());
        checked.specs.push_back(
            known ? &checked.completed->emplace_back(withHiddenChildrenOf(known->spec(), draft.spec, actor.rights))
                  : &draft.spec);
    }
    const Result<> linked = checkChildren(state.jobs, actor.rights, checked.specs);
    return linked ? Result<CheckedSet>(std::move(checked)) : linked.error().within("jobs");
}

/// Changes whenever a job or group that the set names does.
QString basisOf(SchedulerState &state, const JobSet &set)
{
    std::vector<qint64> versions;
    for (const GroupSpec &spec : set.groups) {
        const GroupEntry *group = state.registry.find(spec.name);
        versions.insert(versions.end(), {group ? group->record.id.value : 0, group ? group->record.version : 0});
    }
    for (const JobDraft &draft : set.jobs) {
        const JobEntry *job = state.jobs.find(draft.spec.fullName());
        versions.insert(versions.end(), {job ? job->id().value : 0, job ? job->record.version : 0});
    }
    const QByteArrayView bytes(reinterpret_cast<const char *>(versions.data()),
                               qsizetype(versions.size() * sizeof(qint64)));
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex());
}

/// Bounds the time for which a preview holds up the scheduler.
bool hasRoom(const ApplyPreview &preview)
{
    const auto sizeOf = [](const auto &change) { return change.before.text.size() + change.after.text.size(); };
    return preview.changes.size() < ApplyPreview::mostChanges
        && std::transform_reduce(preview.changes.begin(), preview.changes.end(), qsizetype(0), std::plus(), sizeOf)
        < ApplyPreview::mostBytes;
}

template<class T>
void foresee(ApplyPreview &preview, ApplyTally &tally, const QString &name, const std::optional<T> &before,
             const T &after)
{
    ++(!before ? tally.created : before != after ? tally.updated : tally.unchanged);
    if (before != after && hasRoom(preview))
        preview.changes.push_back({name, before ? fieldsOf(*before) : JsonText(), fieldsOf(after)});
}

/// Of the errors about a set of one job, which start with "jobs[0]".
Error aboutTheOnlyJob(const Error &error)
{
    return {error.code, error.subject.section(u'.', 1), error.detail};
}

Error nameIsTaken(const JobSpec &spec)
{
    return {ErrorCode::Conflict, "name", "there is already a job " + quoted(spec.fullName())};
}

} // namespace

Result<ApplyPreview> previewJobSet(SchedulerState &state, const Actor &actor, const JobSet &set)
{
    const Result<CheckedSet> checked = checkSet(state, actor, set);
    if (!checked)
        return checked.error();
    ApplyPreview preview{.basis = basisOf(state, set)};
    QSet<QString> groups;
    for (const GroupSpec &spec : set.groups) {
        const GroupEntry *known = state.registry.find(spec.name);
        foresee(preview, preview.report.groups, spec.name, known ? std::optional(known->record.spec) : std::nullopt,
                spec);
        groups.insert(spec.name);
    }
    for (size_t index = 0; index < set.jobs.size(); ++index) {
        const JobSpec &spec = *checked->specs[index];
        if (!state.registry.find(spec.group) && !groups.contains(spec.group)) {
            foresee(preview, preview.report.groups, spec.group, {}, GroupSpec{spec.group});
            groups.insert(spec.group);
        }
        const JobEntry *known = state.jobs.find(spec.fullName());
        const auto shown = [&](const JobSpec &of, bool enabled) {
            return JobDraft{withoutHiddenChildren(of, actor.rights), enabled};
        };
        foresee(preview, preview.report.jobs, spec.fullName(),
                known ? std::optional(shown(known->spec(), known->record.enabled)) : std::nullopt,
                shown(spec, set.jobs[index].enabled.value_or(!known || known->record.enabled)));
    }
    return preview;
}

Result<ApplyReport> applyJobSet(SchedulerState &state, const Actor &actor, const JobSet &set)
{
    const Result<CheckedSet> checked = checkSet(state, actor, set);
    if (!checked)
        return checked.error();
    if (!set.basis.isEmpty() && set.basis != basisOf(state, set))
        return Error{ErrorCode::Conflict, "basis", "a job or group of the file has been changed since the preview"};
    const std::vector<const JobSpec *> &specs = checked->specs;

    ApplyReport report;
    for (const GroupSpec &group : set.groups)
        saveGroup(state, actor, group, report.groups);
    for (size_t index = 0; index < specs.size(); ++index) {
        const JobSpec &spec = *specs[index];
        if (!state.registry.find(spec.group))
            saveGroup(state, actor, {spec.group}, report.groups);
        JobEntry *known = state.jobs.find(spec.fullName());
        JobEntry &job = known ? *known : state.jobs.add({++state.control.lastJob.value});
        const bool changed =
            save(state, actor, job, spec, set.jobs[index].enabled.value_or(!known || job.record.enabled), set.note);
        ++(!known ? report.jobs.created : changed ? report.jobs.updated : report.jobs.unchanged);
    }
    return report;
}

Result<Job> createJob(SchedulerState &state, const Actor &actor, const NewJob &job)
{
    const JobSpec &spec = job.draft.spec;
    if (const Result<> allowed = checkMayEdit(state, actor, spec.group); !allowed)
        return allowed.error();
    if (state.jobs.find(spec.fullName()))
        return nameIsTaken(spec);
    if (const Result<ApplyReport> applied = applyJobSet(state, actor, {{}, {job.draft}, job.note}); !applied)
        return aboutTheOnlyJob(applied.error());
    return shownTo(state, actor, *state.jobs.find(spec.fullName()));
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

    const JobSpec spec = withHiddenChildrenOf(job.spec(), update.draft.spec, actor.rights);
    if (const JobEntry *namesake = state.jobs.find(spec.fullName()); namesake != &job) {
        if (namesake)
            return nameIsTaken(spec);
        if (const Result<> free = checkIsNobodysChild(state.jobs, actor.rights, job); !free)
            return free.error();
    }
    if (const Result<> linked = checkChildren(state.jobs, actor.rights, {&spec}, &job); !linked)
        return aboutTheOnlyJob(linked.error());

    if (ApplyTally ignored; !state.registry.find(spec.group))
        saveGroup(state, actor, {spec.group}, ignored);
    save(state, actor, job, spec, update.draft.enabled.value_or(job.record.enabled), update.note);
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
    save(state, actor, **job, spec, (*job)->record.enabled, restore.note);
    return shownTo(state, actor, **job);
}

Result<Job> setJobEnabled(SchedulerState &state, const Actor &actor, JobId id, bool enabled)
{
    const Result<JobEntry *> job = state.jobFor(actor, id, Role::Operator);
    if (!job)
        return job.error();
    save(state, actor, **job, (*job)->spec(), enabled, {});
    // A job that was stopped already may await its cut-over, or have failed when it was run by hand.
    if (JobRecord &record = (*job)->record; !enabled && (record.trouble || record.firedElsewhereUntil)) {
        if (std::exchange(record.firedElsewhereUntil, {})) {
            ++record.version;
            audit(state, actor, about(**job, AuditAction::JobStopped));
        }
        record.trouble.reset();
        state.jobs.touch(**job);
    }
    return shownTo(state, actor, **job);
}

Result<> deleteJob(SchedulerState &state, const Actor &actor, JobId id)
{
    const Result<JobEntry *> found = state.jobFor(actor, id, Role::Editor);
    if (const Result<> free = found ? checkIsNobodysChild(state.jobs, actor.rights, **found) : found.error(); !free)
        return free;
    JobEntry &job = **found;
    if (std::ranges::any_of(job.openFires, &Fire::hasStarted))
        return Error{ErrorCode::Conflict, job.spec().fullName(),
                     "a fire has not ended; stop the job, and kill its fires or let them end"};

    AuditEntry entry = about(job, AuditAction::JobDeleted);
    entry.before = fieldsOf(JobDraft{job.spec(), job.record.enabled});
    audit(state, actor, std::move(entry));
    if (job.nextDue && *job.nextDue <= state.horizon())
        openRange(state, job, Cause::Schedule, dueRange(job.spec().schedule, *job.nextDue, state.horizon()));
    job.record.enabled = false;
    skipUnstartedFires(state, job, false);
    state.jobs.remove(job);
    return {};
}

} // namespace carillon
