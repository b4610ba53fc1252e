#include "applying.h"

#include "auditing.h"
#include "calendarkeeping.h"
#include "editing.h"
#include "grouping.h"
#include "links.h"
#include "visibility.h"

#include <QCryptographicHash>

#include <numeric>

namespace carillon {

namespace {

/// Its addresses are called with the executor token, so they are an administrator's to enter.
Result<> checkMaySave(SchedulerState &state, const Actor &actor, const GroupSpec &group)
{
    const GroupEntry *known = state.registry.find(group.name);
    const bool isUnchanged = known && known->record.spec == group && actor.rights.allows(Role::Viewer, group.name);
    return isUnchanged || actor.rights.isAdministrator() ? Result<>() : needsRole(Role::Administrator);
}

std::optional<Calendar> storedAs(const SchedulerState &state, const Calendar &calendar)
{
    const auto known = state.plans.calendars().find(calendar.name);
    return known == state.plans.calendars().end() ? std::nullopt : std::optional(known->second);
}

/// The jobs of a set as they would be saved.
struct CheckedSet
{
    std::vector<const JobSpec *> specs;
    std::vector<JobEntry *> pruned; ///< In order of id.
    std::unique_ptr<std::deque<JobSpec>> completed = std::make_unique<std::deque<JobSpec>>();
};

/// The jobs that the set does not list, in the groups that it names.
Result<std::vector<JobEntry *>> jobsToPrune(SchedulerState &state, const Actor &actor, const JobSet &set)
{
    QSet<QString> groups;
    QSet<QString> listed;
    for (const GroupSpec &group : set.groups)
        groups.insert(group.name);
    for (const JobDraft &draft : set.jobs) {
        groups.insert(draft.spec.group);
        listed.insert(draft.spec.fullName());
    }

    std::vector<JobEntry *> jobs = state.jobs.allThat(
        [&](const JobSpec &job) { return groups.contains(job.group) && !listed.contains(job.fullName()); });
    for (const JobEntry *job : jobs) {
        const Result<> allowed = checkMayEdit(state, actor, job->spec().group);
        if (const Result<> idle = allowed ? checkHasNoStartedFire(*job) : allowed; !idle)
            return idle.error();
    }
    return jobs;
}

Result<CheckedSet> checkSet(SchedulerState &state, const Actor &actor, const JobSet &set)
{
    for (size_t index = 0; index < set.groups.size(); ++index) {
        if (const Result<> allowed = checkMaySave(state, actor, set.groups[index]); !allowed)
            return allowed.error().within(u"groups[%1]"_s.arg(index));
    }
    for (size_t index = 0; index < set.calendars.size(); ++index) {
        if (!actor.rights.isAdministrator() && storedAs(state, set.calendars[index]) != set.calendars[index])
            return needsRole(Role::Administrator).within(u"calendars[%1]"_s.arg(index));
    }
    CheckedSet checked;
    for (const JobDraft &draft : set.jobs) {
        if (const Result<> allowed = checkMayEdit(state, actor, draft.spec.group); !allowed)
            return allowed.error().within(u"jobs[%1]"_s.arg(checked.specs.size()));
        const JobEntry *known = actor.rights.everywhere ? nullptr : state.jobs.find(draft.spec.fullName());
        checked.specs.push_back(
            known ? &checked.completed->emplace_back(withHiddenJobsOf(known->spec(), draft.spec, actor.rights))
                  : &draft.spec);
        if (const Result<> reachable = checkReferencesOf(state, draft.spec, set.calendars); !reachable)
            return reachable.error().within(u"jobs[%1]"_s.arg(checked.specs.size() - 1));
    }
    if (const Result<> linked = checkLinks(state.jobs, actor.rights, checked.specs); !linked)
        return linked.error().within("jobs");
    Result<> free = set.prune ? assignFrom(jobsToPrune(state, actor, set), checked.pruned) : Result<>();
    if (free)
        free = checkAreNotNamed(state.jobs, actor.rights, checked.pruned, checked.specs);
    return free ? Result<CheckedSet>(std::move(checked)) : free.error();
}

/// Changes whenever a job or group that the set names does.
QString basisOf(SchedulerState &state, const JobSet &set, const CheckedSet &checked)
{
    std::vector<qint64> versions;
    for (const JobEntry *job : checked.pruned)
        versions.insert(versions.end(), {job->id().value, job->record.version});
    for (const Calendar &calendar : set.calendars)
        versions.push_back(qint64(qChecksum(toJson(storedAs(state, calendar)))));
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

} // namespace

Result<ApplyPreview> previewJobSet(SchedulerState &state, const Actor &actor, const JobSet &set)
{
    const Result<CheckedSet> checked = checkSet(state, actor, set);
    if (!checked)
        return checked.error();
    ApplyPreview preview{.basis = basisOf(state, set, *checked)};
    const auto shown = [&](const JobSpec &spec, bool enabled) {
        return JobDraft{withoutHiddenJobs(spec, actor.rights), enabled};
    };
    // What would go comes first, so that it is shown also when there is no room for all.
    for (const JobEntry *job : checked->pruned) {
        ++preview.report.jobs.deleted;
        if (hasRoom(preview))
            preview.changes.push_back({job->spec().fullName(), fieldsOf(shown(job->spec(), job->record.enabled))});
    }
    for (const Calendar &calendar : set.calendars)
        foresee(preview, preview.report.calendars, "calendar " + calendar.name, storedAs(state, calendar), calendar);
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
    if (!set.basis.isEmpty() && set.basis != basisOf(state, set, *checked))
        return Error{ErrorCode::Conflict, "basis", "a job or group of the file has been changed since the preview"};
    const std::vector<const JobSpec *> &specs = checked->specs;

    ApplyReport report;
    for (const Calendar &calendar : set.calendars)
        storeCalendar(state, actor, calendar, report.calendars);
    for (const GroupSpec &group : set.groups)
        saveGroup(state, actor, group, report.groups);
    for (size_t index = 0; index < specs.size(); ++index) {
        const JobSpec &spec = *specs[index];
        if (!state.registry.find(spec.group))
            saveGroup(state, actor, {spec.group}, report.groups);
        JobEntry *known = state.jobs.find(spec.fullName());
        JobEntry &job = known ? *known : state.jobs.add({++state.control.lastJob.value});
        const bool changed =
            saveJob(state, actor, job, spec, set.jobs[index].enabled.value_or(!known || job.record.enabled), set.note);
        ++(!known ? report.jobs.created : changed ? report.jobs.updated : report.jobs.unchanged);
    }
    for (JobEntry *job : checked->pruned)
        discardJob(state, actor, *job);
    report.jobs.deleted = int(checked->pruned.size());
    return report;
}

} // namespace carillon
