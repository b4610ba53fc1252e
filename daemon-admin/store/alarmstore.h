#pragma once

#include "alarmrecords.h"
#include "database.h"
#include "queries.h"
#include "rights.h"

namespace carillon {

struct WaitingAlarms
{
    AlarmLane lane;
    AlarmId newest;
    qint64 count = 0;
};

/// Alarms: the queue of those to be sent, which is also the record of what became of them.
class AlarmStore
{
public:
    explicit AlarmStore(Database &database) : m_database(database) {}

    Result<Page<Alarm>> page(const AlarmQuery &query, const Rights &rights);
    Result<std::vector<WaitingAlarms>> waitingByLane();
    /// Oldest first.
    Result<std::vector<Alarm>> waitingIn(const AlarmLane &lane, AlarmId after, int most);
    /// Of those that no longer wait, the oldest few that were raised before this time.
    Result<std::vector<Alarm>> settledBefore(Instant time, int most);

    /// Part of a transaction.
    void write(const AlarmWrites &writes, Instant now);

private:
    Result<std::vector<Alarm>> select(const QString &rest, const SqlValues &values);
    void noteTry(const AlarmTry &attempt, Instant now);

    Database &m_database;
};

} // namespace carillon
