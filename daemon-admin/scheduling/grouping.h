#pragma once

#include "requests.h"
#include "schedulerstate.h"

// Making, changing and deleting groups.

namespace carillon {

/// The group, if the actor has this role in it.
Result<GroupEntry *> groupFor(SchedulerState &state, const Actor &actor, GroupId id, Role needed);

void saveGroup(SchedulerState &state, const Actor &actor, const GroupSpec &spec, ApplyTally &tally);
Result<Group> createGroup(SchedulerState &state, const Actor &actor, const GroupSpec &spec);
Result<Group> updateGroup(SchedulerState &state, const Actor &actor, GroupId id, const GroupUpdate &update);
/// With its token, its secrets and the roles that users have in it.
Result<> deleteGroup(SchedulerState &state, const Actor &actor, GroupId id);

} // namespace carillon
