#pragma once

#include "alarmrecords.h"

#include <map>

namespace carillon {

/// Channels and silences, in memory, and what this step has to store about alarms.
class AlarmBook
{
public:
    void restore(const std::vector<ChannelRecord> &channels, const std::vector<Silence> &silences);

    const std::map<ChannelId, ChannelRecord> &channels() const { return m_channels; }
    const ChannelRecord *find(ChannelId id) const;
    const ChannelRecord *find(const QString &name) const;
    /// The oldest e-mail channel, whose server also takes the mail to jobs' own addresses.
    const ChannelRecord *mailChannel() const;
    void save(const ChannelRecord &channel);
    void remove(ChannelId id);

    const std::map<SilenceId, Silence> &silences() const { return m_silences; }
    bool isSilenced(GroupId group, std::optional<JobId> job, Instant time) const;
    void add(const Silence &silence);
    void remove(SilenceId id);

    AlarmWrites writes;

private:
    std::map<ChannelId, ChannelRecord> m_channels;
    std::map<SilenceId, Silence> m_silences;
};

} // namespace carillon
