#pragma once

#include "registration.h"
#include "requests.h"
#include "schedulerstate.h"

// Which executors a group has. Every change here takes effect in the step that makes it.

namespace carillon {

/// Adds the group if it is new.
GroupEntry &groupNamed(SchedulerState &state, const QString &name);
void saveGroup(SchedulerState &state, const GroupSpec &spec, ApplyTally &tally);

Result<> registerExecutor(SchedulerState &state, const Registration &registration);
Result<> deregisterExecutor(SchedulerState &state, const Registration &registration);
Result<Group> drainExecutor(SchedulerState &state, GroupId id, const DrainRequest &request);
void setReachable(SchedulerState &state, Node &node, bool isReachable);
void expireRegistrations(SchedulerState &state);

/// The node that a user means, who may leave out the scheme or the last slash.
Result<Node *> findNode(GroupEntry &group, const QString &address);
Node *findNode(SchedulerState &state, const Endpoint &endpoint);

std::vector<Group> describeGroups(SchedulerState &state);

} // namespace carillon
