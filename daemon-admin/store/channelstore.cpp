#include "channelstore.h"

#include "bulkwrite.h"

namespace carillon {

Error noSuchChannel(ChannelId id)
{
    return {ErrorCode::NotFound, {}, "there is no channel " + id.text()};
}

Result<std::vector<ChannelRecord>> ChannelStore::select(const QString &condition)
{
    const auto read = [](SqlRow &row) -> Result<ChannelRecord> {
        QString fields;
        QString sealed;
        row.read(fields, sealed);
        const Result<Channel> channel = fromJson<Channel>(fields.toUtf8(), UnknownKeys::Ignore);
        return channel ? Result<ChannelRecord>(ChannelRecord{*channel, sealed}) : channel.error();
    };
    return m_database.select<ChannelRecord>(
        "SELECT fields, sealed_access FROM channels WHERE " + condition + " ORDER BY id", {}, read);
}

Result<std::vector<ChannelRecord>> ChannelStore::channels()
{
    return select("1 = 1");
}

Result<ChannelRecord> ChannelStore::find(ChannelId id)
{
    const Result<std::vector<ChannelRecord>> found = select("id = " + id.text());
    if (!found || found->empty())
        return found ? noSuchChannel(id) : found.error();
    return found->front();
}

Result<std::vector<Silence>> ChannelStore::silences()
{
    return m_database.select<Silence>("SELECT fields FROM silences ORDER BY id", {}, [](SqlRow &row) {
        return fromJson<Silence>(SqlRow::only<QString>(row).toUtf8(), UnknownKeys::Ignore);
    });
}

void ChannelStore::write(const AlarmWrites &writes)
{
    BulkWrite channels(m_database, "channels", "id, fields, sealed_access");
    for (const ChannelRecord &channel : writes.channels)
        channels.add({channel.id, QString::fromUtf8(toJson<Channel>(channel)), channel.sealedAccess});
    channels.upsert(1);
    for (const ChannelId id : writes.removedChannels)
        std::ignore = m_database.execute("DELETE FROM channels WHERE id = ?", {id});

    BulkWrite silences(m_database, "silences", "id, fields");
    for (const Silence &silence : writes.silences)
        silences.add({silence.id, QString::fromUtf8(toJson(silence))});
    silences.insert();
    for (const SilenceId id : writes.removedSilences)
        std::ignore = m_database.execute("DELETE FROM silences WHERE id = ?", {id});
}

} // namespace carillon
