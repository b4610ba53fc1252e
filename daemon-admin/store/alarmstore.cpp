#include "alarmstore.h"

#include "bulkwrite.h"
#include "conditions.h"
#include "paging.h"

namespace carillon {

namespace {

const QString isWaiting = u"state = %1"_s.arg(int(AlarmState::Pending));
const QString isWaitingInLane = isWaiting + " AND channel_id = ? AND recipient = ?";

Result<Alarm> readAlarm(SqlRow &row)
{
    Alarm alarm;
    QString event;
    row.read(alarm.id, event, alarm.channel, alarm.recipient, alarm.state, alarm.tries, alarm.sentAt, alarm.problem);
    const Result<> known = assignFrom(fromJson<AlarmEvent>(event.toUtf8(), UnknownKeys::Ignore), alarm.event);
    return known ? Result<Alarm>(alarm) : known.error();
}

} // namespace

Result<std::vector<Alarm>> AlarmStore::select(const QString &rest, const SqlValues &values)
{
    return m_database.select<Alarm>(
        "SELECT id, fields, channel_name, recipient, state, tries, sent_at, problem FROM alarms WHERE " + rest, values,
        readAlarm);
}

Result<Page<Alarm>> AlarmStore::page(const AlarmQuery &query, const Rights &rights)
{
    const Result<int> rows = rowsToFetch(query.limit);
    const Result<qint64> below = numberBelow(query.cursor);
    if (!rows || !below)
        return rows ? below.error() : rows.error();

    SqlFilter filter{"id < ? AND " + sqlIsVisible("group_id", rights), {*below}};
    filter.add("group_id = (SELECT id FROM job_groups WHERE name = ?)", SqlValue::nullIfEmpty(query.group));
    filter.add("job_id = ?", query.job);
    filter.add("channel_name = ?", SqlValue::nullIfEmpty(query.channel));
    filter.add("state = ?", query.state);
    auto alarms = select(filter.condition + " ORDER BY id DESC LIMIT " + QString::number(*rows), filter.values);
    if (!alarms)
        return alarms.error();
    if (!rights.isAdministrator()) {
        // A problem can name the server.
        for (Alarm &alarm : *alarms)
            alarm.recipient = alarm.problem = QString();
    }
    return toPage(std::move(*alarms), query.limit, [](const Alarm &alarm) { return alarm.id.text(); });
}

Result<std::vector<WaitingAlarms>> AlarmStore::waitingByLane()
{
    return m_database.select<WaitingAlarms>("SELECT channel_id, recipient, MAX(id), COUNT(*) FROM alarms WHERE "
                                                + isWaiting + " GROUP BY channel_id, recipient",
                                            {}, [](SqlRow &row) {
                                                WaitingAlarms waiting;
                                                row.read(waiting.lane.channel, waiting.lane.recipient, waiting.newest,
                                                         waiting.count);
                                                return waiting;
                                            });
}

Result<std::vector<Alarm>> AlarmStore::waitingIn(const AlarmLane &lane, AlarmId after, int most)
{
    return select(isWaitingInLane + " AND id > ? ORDER BY id LIMIT ?", {lane.channel, lane.recipient, after, most});
}

Result<std::vector<Alarm>> AlarmStore::settledBefore(Instant time, int most)
{
    // Ids grow with time, so only the first few need a look.
    auto oldest = select("NOT " + isWaiting + " ORDER BY id LIMIT ?", {most});
    if (oldest)
        std::erase_if(*oldest, [time](const Alarm &alarm) { return alarm.event.at >= time; });
    return oldest;
}

void AlarmStore::write(const AlarmWrites &writes, Instant now)
{
    BulkWrite rows(
        m_database, "alarms",
        "id, raised_at, group_id, job_id, fields, channel_id, channel_name, recipient, state, tries, problem");
    for (const AlarmRecord &alarm : writes.raised) {
        rows.add({alarm.id, alarm.event.at, alarm.event.groupId, alarm.event.jobId,
                  QString::fromUtf8(toJson(alarm.event)), alarm.channelId, alarm.channel, alarm.recipient, alarm.state,
                  0, SqlValue::nullIfEmpty(alarm.problem)});
    }
    rows.insert();

    for (const AlarmTry &attempt : writes.tries)
        noteTry(attempt, now);
    for (const ChannelId channel : writes.removedChannels)
        std::ignore =
            m_database.execute("UPDATE alarms SET state = ?, problem = ? WHERE " + isWaiting + " AND channel_id = ?",
                               {AlarmState::Undelivered, u"the channel was deleted"_s, channel});

    std::vector<qint64> removed;
    std::ranges::transform(writes.removed, std::back_inserter(removed), &AlarmId::value);
    deleteByIds(m_database, "alarms", removed);
}

void AlarmStore::noteTry(const AlarmTry &attempt, Instant now)
{
    const auto &[channel, recipient] = attempt.lane;
    const QString ofTheTry = " WHERE " + isWaitingInLane + " AND id <= ?";
    if (!attempt.problem) {
        std::ignore =
            m_database.execute("UPDATE alarms SET tries = tries + 1, problem = NULL, state = ?, sent_at = ?" + ofTheTry,
                               {AlarmState::Sent, now, channel, recipient, attempt.last});
        return;
    }
    std::ignore = m_database.execute(
        "UPDATE alarms SET tries = tries + 1, problem = ?, state = CASE WHEN raised_at < ? THEN ? ELSE state END"
            + ofTheTry,
        {*attempt.problem, now - AlarmTry::longestWait, AlarmState::Undelivered, channel, recipient, attempt.last});
}

} // namespace carillon
