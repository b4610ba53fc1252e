#pragma once

#include "alarmstore.h"
#include "messenger.h"
#include "routes.h"

#include <QTimer>

namespace carillon {

/// Takes stored alarms to their channels while this admin leads: gathers them into digests, keeps the pauses, and tries
/// again. An alarm counts as sent only once that is stored, so a crash can repeat a message but loses none.
class Courier : public QObject
{
    Q_OBJECT

public:
    Courier(const Services &services, Messenger &messenger);

    /// Links in messages lead to this HOST:PORT.
    void start(const QString &linkAuthority);
    /// Begins no further message.
    void stop() { m_ticker.stop(); }
    bool isIdle() const { return m_busyChannels.empty(); }
    qint64 waitingAlarms() const { return m_waitingAlarms; }

signals:
    void tried(bool wasSent);

private:
    struct LaneState
    {
        AlarmId newest;
        AlarmId toldUpTo;
        SteadyTime notBefore;
        SteadyTime triedAt;
        int failures = 0;
    };
    struct Waiting;
    struct Load;

    void noteChange(const FeedEntry &entry);
    void tick();
    void readLanes();
    void takeLanes(const Waiting &waiting);
    void send(const AlarmLane &lane);
    void sendLoad(const AlarmLane &lane, Load load);
    void noteOutcome(const AlarmLane &lane, const Load &load, const SendOutcome &outcome);

    const Services &m_services;
    Messenger &m_messenger;
    QString m_linkAuthority;
    std::map<AlarmLane, LaneState> m_lanes;
    std::map<ChannelId, ChannelRecord> m_channels;
    std::set<ChannelId> m_busyChannels;
    qint64 m_waitingAlarms = 0;
    bool m_hasNews = true;
    bool m_isReading = false;
    QTimer m_ticker;
};

} // namespace carillon
