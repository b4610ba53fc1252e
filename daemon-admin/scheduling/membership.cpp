#include "membership.h"

#include "jobrules.h"

#include <QLoggingCategory>

namespace carillon {

namespace {

Q_LOGGING_CATEGORY(registryLog, "carillon.registry", QtInfoMsg)

/// How long an executor that has left stays on the list, so that people can see when it went.
constexpr Duration rememberedAfterLeaving = 24h;

void announce(const Node &node, const char *event)
{
    qCInfo(registryLog).noquote() << "executor" << node.address() << "of group" << node.group->record.spec.name
                                  << event;
}

void refresh(SchedulerState &state, GroupEntry &group)
{
    state.registry.refresh(group);
    state.wakeWaitingJobs(group);
}

void endRegistration(SchedulerState &state, Node &node, const char *event)
{
    node.record.registered = false;
    state.registry.touch(node);
    refresh(state, *node.group);
    announce(node, event);
}

ExecutorState stateOf(const Node &node)
{
    if (!node.group->lists(node))
        return node.record.registered ? ExecutorState::Unlisted : ExecutorState::Gone;
    return node.isUnreachable ? ExecutorState::Unreachable : ExecutorState::Online;
}

Group describe(const GroupEntry &entry)
{
    Group group{entry.record.id, entry.record.spec, entry.record.version};
    for (const auto &[address, node] : entry.nodes) {
        group.executors.push_back({address, stateOf(node), node.record.drained, node.record.lastHeartbeat,
                                   node.openRuns, node.record.details});
    }
    return group;
}

QStringView withoutSchemeAndSlash(QStringView address)
{
    const qsizetype scheme = address.indexOf(u"://");
    address = address.sliced(scheme < 0 ? 0 : scheme + 3);
    return address.endsWith(u'/') ? address.chopped(1) : address;
}

} // namespace

GroupEntry &groupNamed(SchedulerState &state, const QString &name)
{
    GroupEntry *known = state.registry.find(name);
    return known ? *known : state.registry.save({{++state.control.lastGroup.value}, {name}, 1});
}

void saveGroup(SchedulerState &state, const GroupSpec &spec, ApplyTally &tally)
{
    const GroupEntry *known = state.registry.find(spec.name);
    if (known && known->record.spec == spec) {
        ++tally.unchanged;
        return;
    }
    ++(known ? tally.updated : tally.created);
    const GroupId id = known ? known->record.id : GroupId{++state.control.lastGroup.value};
    state.wakeWaitingJobs(state.registry.save({id, spec, known ? known->record.version + 1 : 1}));
}

Result<> registerExecutor(SchedulerState &state, const Registration &registration)
{
    if (registration.kind != "EXECUTOR")
        return Error{ErrorCode::Invalid, "registryGroup", "must be EXECUTOR"};
    if (const Result<> name = checkGroupName(registration.group); !name)
        return name.error().within("registryKey");
    if (const Result<> address = checkAddress(registration.address); !address)
        return address.error().within("registryValue");

    Node &node = state.registry.node(groupNamed(state, registration.group), registration.address);
    const QString start = registration.details ? registration.details->start.left(64) : QString();
    const bool hasJoined = !node.record.registered || node.start != start;
    node.record.registered = true;
    node.record.lastHeartbeat = state.now;
    node.record.details = registration.details;
    node.start = start;
    node.heardAt = state.steadyNow;
    state.registry.touch(node);
    if (hasJoined) {
        node.isUnreachable = false;
        node.checkedAt = {};
        refresh(state, *node.group);
        announce(node, "has joined");
    }
    return {};
}

Result<> deregisterExecutor(SchedulerState &state, const Registration &registration)
{
    const GroupEntry *group = state.registry.find(registration.group);
    Node *node = group ? findNode(state, {group->record.id, {}, registration.address}) : nullptr;
    // The farewell of a process that is still finishing its runs must not remove its successor.
    const bool isSuperseded = node && registration.details && node->start != registration.details->start;
    if (node && node->record.registered && !isSuperseded)
        endRegistration(state, *node, "has left");
    return {};
}

Result<Group> drainExecutor(SchedulerState &state, GroupId id, const DrainRequest &request)
{
    GroupEntry *group = state.registry.find(id);
    if (!group)
        return Error{ErrorCode::NotFound, {}, "there is no group " + id.text()};
    const Result<Node *> node = findNode(*group, request.address);
    if (!node)
        return node.error().within("address");
    (*node)->record.drained = request.drained;
    state.registry.touch(**node);
    refresh(state, *group);
    return describe(*group);
}

void setReachable(SchedulerState &state, Node &node, bool isReachable)
{
    if (std::exchange(node.isUnreachable, !isReachable) == !isReachable)
        return;
    refresh(state, *node.group);
    announce(node, isReachable ? "answers again" : "is unreachable");
}

void expireRegistrations(SchedulerState &state)
{
    std::vector<Node *> forgotten;
    for (auto &[name, group] : state.registry.all()) {
        for (auto &[address, node] : group.nodes) {
            const ExecutorRecord &record = node.record;
            if (record.registered && state.steadyNow - node.heardAt >= registrationLifetime)
                endRegistration(state, node, "has sent no heartbeat for 90 s");
            const bool isRecent = record.lastHeartbeat && state.now - *record.lastHeartbeat < rememberedAfterLeaving;
            if (!record.registered && !record.drained && !isRecent && node.openRuns == 0 && !group.lists(node))
                forgotten.push_back(&node);
        }
    }
    for (Node *node : forgotten)
        state.registry.remove(*node);
}

Result<Node *> findNode(GroupEntry &group, const QString &address)
{
    if (const auto exact = group.nodes.find(address); exact != group.nodes.end())
        return &exact->second;
    for (auto &[known, node] : group.nodes) {
        if (withoutSchemeAndSlash(known) == withoutSchemeAndSlash(address))
            return &node;
    }
    return Error{
        ErrorCode::NotFound, {}, "the group " + quoted(group.record.spec.name) + " has no executor " + quoted(address)};
}

Node *findNode(SchedulerState &state, const Endpoint &endpoint)
{
    GroupEntry *group = state.registry.find(endpoint.group);
    return group && group->nodes.contains(endpoint.address) ? &group->nodes.at(endpoint.address) : nullptr;
}

std::vector<Group> describeGroups(SchedulerState &state)
{
    std::vector<Group> groups;
    for (const auto &[name, group] : state.registry.all())
        groups.push_back(describe(group));
    return groups;
}

} // namespace carillon
