#include "membership.h"

#include "alarming.h"
#include "auditing.h"
#include "grouping.h"
#include "groupstore.h"
#include "jobrules.h"
#include "secrets.h"

#include <QLoggingCategory>

namespace carillon {

namespace {

Q_LOGGING_CATEGORY(registryLog, "carillon.registry", QtInfoMsg)

/// How long an executor that has left stays on the list, so that people can see when it went.
constexpr Duration rememberedAfterLeaving = 24h;

void announce(const Node &node, const QString &event)
{
    qCInfo(registryLog).noquote() << "executor" << node.address() << "of group" << node.group->record.spec.name
                                  << event;
}

void refresh(SchedulerState &state, GroupEntry &group)
{
    state.registry.refresh(group);
    state.wakeWaitingJobs(group);
}

void endRegistration(SchedulerState &state, Node &node, const QString &event)
{
    node.record.registered = false;
    state.registry.touch(node);
    refresh(state, *node.group);
    announce(node, event);
}

void endAbandonedRuns(SchedulerState &state, Node &node)
{
    for (const auto &[job, run] : std::exchange(node.abandonedRuns, {})) {
        if (node.isCarillon())
            state.outbox.runOrders.emplace_back(StopOrder{node.endpoint(), job, {run, Reason::ExecutorGone}});
    }
}

Dialect dialectOf(const ExecutorCaller &caller, const Registration &registration)
{
    if (registration.details)
        return Dialect::Json;
    if (!caller.group.isEmpty())
        return Dialect::Json35;
    return hasScheme(registration.address) || caller.runtime == Runtime::Node ? Dialect::Json : Dialect::Hessian;
}

ExecutorStatus statusOf(const Node &node)
{
    const ExecutorRecord &record = node.record;
    ExecutorStatus status{record.address,
                          stateOf(node),
                          record.drained,
                          record.lastHeartbeat,
                          node.openRuns,
                          record.details,
                          node.isUnreachable ? node.problem : QString()};
    status.dialect = node.isCarillon() ? Dialect::Carillon : record.dialect;
    status.runtime = record.runtime;
    if (status.dialect)
        status.lacks = abilitiesLacking(*status.dialect, status.runtime);
    return status;
}

QStringView withoutSchemeAndSlash(QStringView address)
{
    const qsizetype scheme = address.indexOf(u"://");
    address = address.sliced(scheme < 0 ? 0 : scheme + 3);
    return address.endsWith(u'/') ? address.chopped(1) : address;
}

} // namespace

Result<> registerExecutor(SchedulerState &state, const ExecutorCaller &caller, const Registration &registration)
{
    if (registration.kind != "EXECUTOR")
        return Error{ErrorCode::Invalid, "registryGroup", "must be EXECUTOR"};
    if (const Result<> name = checkGroupName(registration.group); !name)
        return name.error().within("registryKey");
    if (const Result<> address = checkAddress(registration.address); !address)
        return address.error().within("registryValue");

    const auto isCallers = [&](const QByteArray &token) { return isSameSecret(token, caller.token); };
    const GroupEntry *known = state.registry.find(registration.group);
    if (std::ranges::none_of(known ? known->tokens : state.registry.keys().globalTokens, isCallers))
        return wrongExecutorToken();
    if (ApplyTally ignored; !known)
        saveGroup(state, {"(executor)", caller.address}, {registration.group}, ignored);

    Node &node = state.registry.node(*state.registry.find(registration.group), registration.address);
    const QString start = registration.details ? registration.details->start.left(64) : QString();
    const QString fingerprint = hashToken(caller.token);
    const bool hasJoined =
        !node.record.registered || node.start != start || node.record.tokenFingerprint != fingerprint;
    node.record.registered = true;
    node.record.lastHeartbeat = state.now;
    node.record.details = registration.details;
    node.record.tokenFingerprint = fingerprint;
    node.record.dialect = dialectOf(caller, registration);
    node.record.runtime = caller.runtime;
    node.start = start;
    node.heardAt = state.steadyNow;
    state.registry.touch(node);
    if (hasJoined) {
        node.isUnreachable = false;
        node.hasNoQueue = caller.runtime == Runtime::Go;
        node.checkedAt = {};
        refresh(state, *node.group);
        announce(node, "has joined");
        alarmExecutorBack(state, node);
    }
    if (!node.isUnreachable)
        endAbandonedRuns(state, node);
    return {};
}

Result<> deregisterExecutor(SchedulerState &state, const ExecutorCaller &caller, const Registration &registration)
{
    const GroupEntry *group = state.registry.find(registration.group);
    if (!group || !group->accepts(caller.token))
        return wrongExecutorToken();
    Node *node = findNode(state, {group->record.id, {}, registration.address});
    // The farewell of a process that is still finishing its runs must not remove its successor.
    const bool isSuperseded = node && registration.details && node->start != registration.details->start;
    if (node && node->record.registered && !isSuperseded)
        endRegistration(state, *node, "has left");
    return {};
}

Result<Group> drainExecutor(SchedulerState &state, const Actor &actor, GroupId id, const DrainRequest &request)
{
    const Result<GroupEntry *> group = groupFor(state, actor, id, Role::Editor);
    if (!group)
        return group.error();
    const Result<std::vector<Node *>> nodes = findNodes(**group, request.address);
    if (!nodes)
        return nodes.error().within("address");
    for (Node *node : *nodes) {
        node->record.drained = request.drained;
        state.registry.touch(*node);
    }
    refresh(state, **group);
    audit(state, actor,
          {.action = request.drained ? AuditAction::ExecutorDrained : AuditAction::ExecutorUndrained,
           .group = (*group)->record.spec.name,
           .object = nodes->front()->address()});
    return describeGroup(**group);
}

void markUnreachable(SchedulerState &state, Node &node, const QString &cause)
{
    if (std::exchange(node.isUnreachable, true))
        return;
    node.problem = printable(shortened(cause, 300));
    node.unreachableSince = state.steadyNow;
    refresh(state, *node.group);
    announce(node, "is unreachable: " + node.problem);
}

void markReachable(SchedulerState &state, Node &node)
{
    endAbandonedRuns(state, node);
    if (!std::exchange(node.hasAnswered, true))
        state.wakeWaitingJobs(*node.group);
    if (!std::exchange(node.isUnreachable, false))
        return;
    refresh(state, *node.group);
    announce(node, "answers again");
    alarmExecutorBack(state, node);
}

void noteDialect(SchedulerState &state, const Endpoint &executor, Dialect dialect)
{
    if (Node *node = findNode(state, executor); node && !node->record.registered && node->record.dialect != dialect) {
        node->record.dialect = dialect;
        state.registry.touch(*node);
    }
}

void askWhetherAlive(SchedulerState &state, Node &node)
{
    if (node.checksUnderWay > 0)
        return;
    ++node.checksUnderWay;
    state.outbox.checks.push_back({node.endpoint(), Check::Kind::Alive});
}

void expireRegistrations(SchedulerState &state)
{
    std::vector<Node *> forgotten;
    for (auto &[name, group] : state.registry.all()) {
        for (auto &[address, node] : group.nodes) {
            const ExecutorRecord &record = node.record;
            if (record.registered && state.steadyNow - node.heardAt >= registrationLifetime) {
                const bool tookRuns = group.lists(node);
                endRegistration(state, node, "has sent no heartbeat for 90 s");
                if (group.lists(node))
                    askWhetherAlive(state, node);
                else if (tookRuns)
                    alarmExecutorDown(state, node, {});
            }
            const bool isRecent = record.lastHeartbeat && state.now - *record.lastHeartbeat < rememberedAfterLeaving;
            if (!record.registered && !record.drained && !isRecent && node.openRuns == 0 && !group.lists(node))
                forgotten.push_back(&node);
        }
    }
    for (Node *node : forgotten)
        state.registry.remove(*node);
}

Result<std::vector<Node *>> findNodes(GroupEntry &group, const QString &address)
{
    std::vector<Node *> nodes;
    for (auto &[known, node] : group.nodes) {
        if (withoutSchemeAndSlash(known) == withoutSchemeAndSlash(address))
            nodes.push_back(&node);
    }
    if (nodes.empty())
        return Error{ErrorCode::NotFound,
                     {},
                     "the group " + quoted(group.record.spec.name) + " has no executor " + quoted(address)};
    return nodes;
}

Node *findNode(SchedulerState &state, const Endpoint &endpoint)
{
    GroupEntry *group = state.registry.find(endpoint.group);
    return group && group->nodes.contains(endpoint.address) ? &group->nodes.at(endpoint.address) : nullptr;
}

Result<Endpoint> endpointOf(Database &database, const AdminKeys &keys, const Run &run)
{
    Registry registry(keys);
    Result<std::vector<GroupRecord>> groups = GroupStore(database).groups();
    const Result<std::vector<ExecutorRecord>> executors = groups ? GroupStore(database).executors() : groups.error();
    if (!executors)
        return executors.error();
    std::erase_if(*groups, [&](const GroupRecord &other) { return other.id != run.group; });
    if (const Result<> restored = registry.restore(*groups, *executors, {}); !restored)
        return restored.error();

    GroupEntry *group = registry.find(run.group);
    if (group && isOpen(run.state))
        registry.nodeInUse(*group, run.executor);
    const Node *node = group && group->nodes.contains(run.executor) ? &group->nodes.at(run.executor) : nullptr;
    const bool isInUse = node && (node->record.registered || node->group->lists(*node) || node->openRuns > 0);
    if (!isInUse || node->tokens.isEmpty())
        return Error{ErrorCode::Unreachable, run.executor, "the executor that has the log is no longer registered"};
    return node->endpoint();
}

ExecutorState stateOf(const Node &node)
{
    if (!node.group->lists(node))
        return node.record.registered ? ExecutorState::Unlisted : ExecutorState::Gone;
    return node.isUnreachable ? ExecutorState::Unreachable : ExecutorState::Online;
}

Group describeGroup(const GroupEntry &entry)
{
    Group group{entry.record.id, entry.record.spec, entry.record.version};
    for (const auto &[address, node] : entry.nodes)
        group.executors.push_back(statusOf(node));
    group.hasOwnToken = entry.vault.token.has_value();
    group.isRotatingToken = entry.vault.isRotating();
    return group;
}

std::vector<Group> describeGroups(SchedulerState &state, const Rights &rights)
{
    std::vector<Group> groups;
    for (const auto &[name, group] : state.registry.all()) {
        if (rights.allows(Role::Viewer, group.record.id))
            groups.push_back(describeGroup(group));
    }
    return groups;
}

} // namespace carillon
