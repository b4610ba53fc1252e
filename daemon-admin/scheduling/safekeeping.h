#pragma once

#include "groupsecrets.h"
#include "schedulerstate.h"

// A group's own executor token, and its secrets. A group has secrets only while every token that is valid for it is
// its own, so no executor of another group can register for it and be sent them.

namespace carillon {

Result<> setGroupToken(SchedulerState &state, const Actor &actor, GroupId id, const QByteArray &token,
                       bool keepPrevious);
/// Ends a rotation.
Result<> retirePreviousGroupToken(SchedulerState &state, const Actor &actor, GroupId id);
/// Back to the global token.
Result<> removeGroupToken(SchedulerState &state, const Actor &actor, GroupId id);

Result<std::vector<SecretInfo>> listSecrets(SchedulerState &state, const Actor &actor, GroupId id);
Result<> setSecret(SchedulerState &state, const Actor &actor, GroupId id, const NewSecret &secret);
Result<> deleteSecret(SchedulerState &state, const Actor &actor, GroupId id, const QString &name);

} // namespace carillon
