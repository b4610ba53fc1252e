#pragma once

#include "alarm.h"
#include "channel.h"

#include <set>

namespace carillon {

// What the database keeps of alarms.

struct ChannelRecord : Channel
{
    QString sealedAccess;
};

/// Alarms that can share a message.
struct AlarmLane
{
    ChannelId channel;
    QString recipient;

    bool operator==(const AlarmLane &) const = default;
    bool operator<(const AlarmLane &other) const
    {
        return std::tie(channel, recipient) < std::tie(other.channel, other.recipient);
    }
};

struct AlarmRecord : Alarm
{
    ChannelId channelId;
};

/// One try to send a lane's waiting alarms, up to an id.
struct AlarmTry
{
    static constexpr Duration longestWait = 24h;

    AlarmLane lane;
    AlarmId last;
    std::optional<QString> problem;
};

/// What has been said of a job's present trouble, so that it is said once and its end is said too.
struct Alarmed
{
    quint32 kinds = 0; ///< A bit for each AlarmKind
    Instant at;
    bool isUnheard = false; ///< One of them was silenced, or has a new place to go.
    bool wasTold = false;   ///< One of them was not silenced.

    static quint32 bitOf(AlarmKind kind) { return 1U << int(kind); }
};

/// The part of a WriteSet that is about alarms.
struct AlarmWrites
{
    std::vector<ChannelRecord> channels;
    std::vector<ChannelId> removedChannels;
    std::vector<Silence> silences;
    std::vector<SilenceId> removedSilences;
    std::vector<AlarmRecord> raised;
    std::vector<AlarmTry> tries;
    std::vector<AlarmId> removed;
    std::set<GroupId> groups; ///< Those whose clients should look again.
};

} // namespace carillon
