#pragma once

#include "alarmrecords.h"
#include "database.h"

namespace carillon {

/// Whom alarms go to, and when they do not.
class ChannelStore
{
public:
    explicit ChannelStore(Database &database) : m_database(database) {}

    /// Oldest first.
    Result<std::vector<ChannelRecord>> channels();
    Result<ChannelRecord> find(ChannelId id);
    /// Also some that have run out.
    Result<std::vector<Silence>> silences();

    /// Part of a transaction.
    void write(const AlarmWrites &writes);

private:
    Result<std::vector<ChannelRecord>> select(const QString &condition);

    Database &m_database;
};

Error noSuchChannel(ChannelId id);

} // namespace carillon
