#pragma once

#include "schedulerstate.h"

namespace carillon {

// Changes to alarm channels, which only an administrator makes.

Result<Channel> createChannel(SchedulerState &state, const Actor &actor, const NewChannel &channel);
Result<Channel> updateChannel(SchedulerState &state, const Actor &actor, ChannelId id, const ChannelUpdate &update);
Result<> deleteChannel(SchedulerState &state, const Actor &actor, ChannelId id);

/// Whether the channels that a job names can take its alarms.
Result<> checkChannelsOf(const SchedulerState &state, const JobSpec &job);
/// For a group that is deleted, so that no later one of its name inherits them.
void detachChannels(SchedulerState &state, const QString &group);

Result<ChannelAccess> openAccess(const SecretBox &box, const ChannelRecord &channel);

} // namespace carillon
