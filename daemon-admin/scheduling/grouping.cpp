#include "grouping.h"

#include "auditing.h"
#include "channelkeeping.h"
#include "jobrules.h"
#include "membership.h"

namespace carillon {

namespace {

constexpr qsizetype mostNamesInAnError = 10;

Result<Group> saveChecked(SchedulerState &state, const Actor &actor, const GroupSpec &spec)
{
    if (const Result<> valid = checkGroup(spec); !valid)
        return valid.error();
    ApplyTally ignored;
    saveGroup(state, actor, spec, ignored);
    return describeGroup(*state.registry.find(spec.name));
}

Result<> checkIsUnused(SchedulerState &state, const GroupEntry &group)
{
    const auto inUse = [&](const QString &detail) {
        return Error{ErrorCode::Conflict, group.record.spec.name, detail};
    };
    QStringList jobs;
    for (const auto &[id, job] : state.jobs.all()) {
        if (!job.record.deleted && job.record.group == group.record.id)
            jobs.append(job.spec().name);
    }
    jobs.sort();
    if (jobs.size() > mostNamesInAnError)
        jobs = jobs.first(mostNamesInAnError) << u"%1 more"_s.arg(jobs.size() - mostNamesInAnError);
    if (!jobs.isEmpty())
        return inUse("has jobs: " + jobs.join(", "));

    for (const auto &[id, run] : state.ledger.runs()) {
        if (run.owner && run.owner->group == &group && !run.owner->isSettled())
            return inUse("has the open fire " + run.fire.text());
    }
    for (const auto &[address, node] : group.nodes) {
        if (node.record.registered)
            return inUse("has the executor " + address + ", whose next heartbeat would make the group again");
    }
    return {};
}

/// Roles and scopes go by the group's name, so they would otherwise hold for any later group of that name.
void withdrawRoles(SchedulerState &state, const QString &group)
{
    for (const auto &[id, stored] : state.directory.users()) {
        UserRecord user = stored;
        if (std::erase_if(user.roles.grants, [&](const Grant &grant) { return grant.group == group; }) > 0) {
            ++user.version;
            state.directory.save(user);
        }
    }
    // An empty scope would stand for all groups.
    state.directory.removeTokens([&](const TokenRecord &token) { return token.scope.groups == QStringList{group}; });
    for (const auto &[id, stored] : state.directory.tokens()) {
        if (TokenRecord token = stored; token.scope.groups.removeOne(group))
            state.directory.save(token);
    }
}

} // namespace

void saveGroup(SchedulerState &state, const Actor &actor, const GroupSpec &spec, ApplyTally &tally)
{
    const GroupEntry *known = state.registry.find(spec.name);
    if (known && known->record.spec == spec) {
        ++tally.unchanged;
        return;
    }
    ++(known ? tally.updated : tally.created);
    audit(state, actor,
          {.action = known ? AuditAction::GroupUpdated : AuditAction::GroupCreated,
           .group = spec.name,
           .object = spec.name,
           .before = known ? fieldsOf(known->record.spec) : JsonText(),
           .after = fieldsOf(spec)});
    GroupRecord record = known ? known->record : GroupRecord{{++state.control.lastGroup.value}};
    record.spec = spec;
    ++record.version;
    state.wakeWaitingJobs(state.registry.save(record));
}

Result<GroupEntry *> groupFor(SchedulerState &state, const Actor &actor, GroupId id, Role needed)
{
    const Error missing{ErrorCode::NotFound, {}, "there is no group " + id.text()};
    GroupEntry *group = state.registry.find(id);
    const Result<> allowed = group ? actor.rights.require(needed, id, missing) : missing;
    return allowed ? Result<GroupEntry *>(group) : allowed.error();
}

Result<Group> createGroup(SchedulerState &state, const Actor &actor, const GroupSpec &spec)
{
    if (state.registry.find(spec.name))
        return Error{ErrorCode::Conflict, "name", "there is already a group " + quoted(spec.name)};
    return saveChecked(state, actor, spec);
}

Result<Group> updateGroup(SchedulerState &state, const Actor &actor, GroupId id, const GroupUpdate &update)
{
    const Result<GroupEntry *> group = groupFor(state, actor, id, Role::Administrator);
    if (!group)
        return group.error();
    const GroupRecord &record = (*group)->record;
    if (record.version != update.version)
        return Error{ErrorCode::Conflict, "version",
                     u"the group has been changed since; it is now at version %1"_s.arg(record.version)};
    return saveChecked(state, actor, {record.spec.name, update.title, update.addresses});
}

Result<> deleteGroup(SchedulerState &state, const Actor &actor, GroupId id)
{
    const Result<GroupEntry *> group = groupFor(state, actor, id, Role::Administrator);
    if (const Result<> unused = group ? checkIsUnused(state, **group) : group.error(); !unused)
        return unused;
    const GroupSpec spec = (*group)->record.spec;
    audit(state, actor,
          {.action = AuditAction::GroupDeleted, .group = spec.name, .object = spec.name, .before = fieldsOf(spec)});
    withdrawRoles(state, spec.name);
    detachChannels(state, spec.name);
    state.registry.remove(**group);
    return {};
}

} // namespace carillon
