#pragma once

#include "registration.h"
#include "requests.h"
#include "schedulerstate.h"

// Which executors a group has. Every change here takes effect in the step that makes it.

namespace carillon {

/// A group takes only its valid tokens, and only a global token makes a new one.
Result<> registerExecutor(SchedulerState &state, const ExecutorCaller &caller, const Registration &registration);
Result<> deregisterExecutor(SchedulerState &state, const ExecutorCaller &caller, const Registration &registration);
Result<Group> drainExecutor(SchedulerState &state, const Actor &actor, GroupId id, const DrainRequest &request);
void expireRegistrations(SchedulerState &state);

void markUnreachable(SchedulerState &state, Node &node, const QString &cause);
void markReachable(SchedulerState &state, Node &node);
/// Of an executor that has taken a run. One that registers tells its dialect itself.
void noteDialect(SchedulerState &state, const Endpoint &executor, Dialect dialect);
/// Unless a check is under way.
void askWhetherAlive(SchedulerState &state, Node &node);

/// The nodes that a user means, who may leave out the scheme or the last slash. At least one.
Result<std::vector<Node *>> findNodes(GroupEntry &group, const QString &address);
Node *findNode(SchedulerState &state, const Endpoint &endpoint);
/// Where to ask for a run's log. Whoever has the address of an executor that has left must not be sent a token.
/// It reads the database and no state, so that any admin can tell.
Result<Endpoint> endpointOf(Database &database, const AdminKeys &keys, const Run &run);

ExecutorState stateOf(const Node &node);
Group describeGroup(const GroupEntry &entry);
std::vector<Group> describeGroups(SchedulerState &state, const Rights &rights);

} // namespace carillon
