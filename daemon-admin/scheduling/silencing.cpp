#include "silencing.h"

#include "auditing.h"
#include "jobrules.h"

namespace carillon {

namespace {

constexpr size_t mostSilences = 1000;

/// Fills in what it is for, if the actor may silence that.
Result<> aim(SchedulerState &state, const Actor &actor, const NewSilence &request, Silence &silence)
{
    if (request.job && !request.group.isEmpty())
        return Error::invalid("give a job or a group, not both");
    if (!request.job && request.group.isEmpty())
        return actor.rights.isAdministrator() ? Result<>() : needsRole(Role::Administrator);

    const Error missing{ErrorCode::NotFound, "group", "there is no group " + quoted(request.group)};
    const GroupEntry *group = state.registry.find(request.group);
    if (request.job) {
        const Result<JobEntry *> job = state.jobFor(actor, *request.job, Role::Operator);
        if (!job)
            return job.error();
        group = state.registry.find((*job)->record.group);
        silence.jobId = request.job;
        silence.job = (*job)->spec().fullName();
    }
    if (!group)
        return missing;
    silence.groupId = group->record.id;
    silence.group = group->record.spec.name;
    return actor.rights.require(Role::Operator, group->record.id, missing);
}

void announce(SchedulerState &state, const Silence &silence)
{
    for (const auto &[name, group] : state.registry.all()) {
        if (!silence.groupId || silence.groupId == group.record.id)
            state.alarms.writes.groups.insert(group.record.id);
    }
    // With no group to tell, the step must still count as a change.
    state.alarms.writes.groups.insert(silence.groupId.value_or(GroupId()));
}

AuditEntry entryAbout(const Silence &silence, AuditAction action)
{
    AuditEntry entry{.action = action,
                     .group = silence.group,
                     .job = silence.jobId,
                     .object = silence.jobId ? silence.job : silence.group};
    (action == AuditAction::Silenced ? entry.after : entry.before) = fieldsOf(silence);
    return entry;
}

} // namespace

Result<Silence> silence(SchedulerState &state, const Actor &actor, const NewSilence &request)
{
    Silence made{.until = state.now + request.duration, .reason = request.reason, .user = actor.name};
    if (const Result<> aimed = aim(state, actor, request, made); !aimed)
        return aimed.error();
    if (request.duration < 1s || request.duration > NewSilence::longest)
        return Error{ErrorCode::Invalid, "duration", "must be from 1s to " + formatDuration(NewSilence::longest)};
    if (const Result<> valid = checkNote(request.reason); !valid)
        return valid.error().within("reason");
    if (state.alarms.silences().size() >= mostSilences)
        return Error{
            ErrorCode::Conflict, {}, u"there can be at most %1 silences; silence a whole group"_s.arg(mostSilences)};

    made.id = {++state.control.lastSilence.value};
    state.alarms.add(made);
    announce(state, made);
    audit(state, actor, entryAbout(made, AuditAction::Silenced));
    return made;
}

Result<> endSilence(SchedulerState &state, const Actor &actor, SilenceId id)
{
    const Error missing{ErrorCode::NotFound, {}, "there is no silence " + id.text()};
    const auto known = state.alarms.silences().find(id);
    if (known == state.alarms.silences().end())
        return missing;
    const Silence &silence = known->second;
    if (!silence.groupId && !actor.rights.isAdministrator())
        return needsRole(Role::Administrator);
    if (const Result<> allowed =
            silence.groupId ? actor.rights.require(Role::Operator, *silence.groupId, missing) : Result<>();
        !allowed)
        return allowed;

    announce(state, silence);
    audit(state, actor, entryAbout(silence, AuditAction::SilenceEnded));
    state.alarms.remove(id);
    return {};
}

void dropExpiredSilences(SchedulerState &state)
{
    std::vector<SilenceId> expired;
    for (const auto &[id, silence] : state.alarms.silences()) {
        if (silence.until <= state.now) {
            announce(state, silence);
            expired.push_back(id);
        }
    }
    for (const SilenceId id : expired)
        state.alarms.remove(id);
}

} // namespace carillon
