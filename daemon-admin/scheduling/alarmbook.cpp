#include "alarmbook.h"

namespace carillon {

void AlarmBook::restore(const std::vector<ChannelRecord> &channels, const std::vector<Silence> &silences)
{
    for (const ChannelRecord &channel : channels)
        m_channels.emplace(channel.id, channel);
    for (const Silence &silence : silences)
        m_silences.emplace(silence.id, silence);
}

const ChannelRecord *AlarmBook::find(ChannelId id) const
{
    const auto channel = m_channels.find(id);
    return channel == m_channels.end() ? nullptr : &channel->second;
}

const ChannelRecord *AlarmBook::find(const QString &name) const
{
    const auto channel =
        std::ranges::find_if(m_channels, [&name](const auto &each) { return each.second.spec.name == name; });
    return channel == m_channels.end() ? nullptr : &channel->second;
}

const ChannelRecord *AlarmBook::mailChannel() const
{
    const auto channel =
        std::ranges::find_if(m_channels, [](const auto &each) { return each.second.spec.kind == ChannelKind::Email; });
    return channel == m_channels.end() ? nullptr : &channel->second;
}

void AlarmBook::save(const ChannelRecord &channel)
{
    m_channels[channel.id] = channel;
    std::erase_if(writes.channels, [&](const ChannelRecord &earlier) { return earlier.id == channel.id; });
    writes.channels.push_back(channel);
}

void AlarmBook::remove(ChannelId id)
{
    m_channels.erase(id);
    writes.removedChannels.push_back(id);
}

bool AlarmBook::isSilenced(GroupId group, std::optional<JobId> job, Instant time) const
{
    return std::ranges::any_of(m_silences, [&](const auto &each) { return each.second.covers(group, job, time); });
}

void AlarmBook::add(const Silence &silence)
{
    m_silences.emplace(silence.id, silence);
    writes.silences.push_back(silence);
}

void AlarmBook::remove(SilenceId id)
{
    m_silences.erase(id);
    writes.removedSilences.push_back(id);
}

} // namespace carillon
