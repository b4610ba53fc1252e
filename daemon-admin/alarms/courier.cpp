#include "courier.h"

#include "channelstore.h"
#include "link.h"
#include "logtails.h"

#include <QLoggingCategory>

namespace carillon {

namespace {

Q_LOGGING_CATEGORY(alarmLog, "carillon.alarms", QtInfoMsg)

constexpr Duration tickInterval = 500ms;
/// What fails together is told together. It also keeps a new leader from sending too soon after the last.
constexpr Duration gatheringTime = 4s;
constexpr Duration firstRetryPause = 5s;
constexpr Duration longestRetryPause = 10min;

constexpr int mostAlarmsInAMessage = 20'000;
/// A webhook gets each alarm as data, and common servers take 100 kB. The other channels get a count of most.
constexpr qsizetype mostBytesForAWebhook = 64'000;

QString linkTo(const AlarmEvent &event, const QString &authority)
{
    if (event.run)
        return Link{authority, *event.run}.text();
    return event.jobId ? Link{authority, *event.jobId}.text() : QString();
}

} // namespace

struct Courier::Waiting
{
    std::vector<ChannelRecord> channels;
    std::vector<WaitingAlarms> lanes;
};

/// What one message is about.
struct Courier::Load
{
    ChannelRecord channel;
    AlarmId last;
    std::set<GroupId> groups;
    bool isFull = false;
    std::vector<ToldAlarm> alarms;
};

Courier::Courier(const Services &services, Messenger &messenger) : m_services(services), m_messenger(messenger)
{
    connect(&services.scheduler, &SchedulerThread::changed, this, &Courier::noteChange);
    connect(&m_ticker, &QTimer::timeout, this, &Courier::tick);
}

void Courier::start(const QString &linkAuthority)
{
    m_linkAuthority = linkAuthority;
    m_ticker.start(tickInterval);
}

void Courier::noteChange(const FeedEntry &entry)
{
    // A change of a channel is audited.
    m_hasNews |=
        entry.isAudited || entry.count == 0 || std::ranges::any_of(entry.parts, &FeedEntry::InGroup::hasAlarms);
}

void Courier::tick()
{
    if (!m_services.scheduler.isLeading() || !m_ticker.isActive()) {
        m_hasNews = true;
        m_waitingAlarms = 0;
        return;
    }
    if (m_hasNews && !m_isReading)
        readLanes();

    // A channel sends one message at a time, to the lane whose turn is longest ago.
    std::map<ChannelId, const std::pair<const AlarmLane, LaneState> *> turns;
    const SteadyTime now = m_services.clock.steady();
    for (const auto &entry : m_lanes) {
        const auto &[lane, state] = entry;
        if (state.newest <= state.toldUpTo || now < state.notBefore || m_busyChannels.contains(lane.channel))
            continue;
        if (auto &turn = turns[lane.channel]; !turn || state.triedAt < turn->second.triedAt)
            turn = &entry;
    }
    for (const auto &[channel, entry] : turns)
        send(entry->first);
}

void Courier::readLanes()
{
    m_hasNews = false;
    m_isReading = true;
    const auto read = [](Database &database) -> Result<Waiting> {
        Waiting waiting;
        Result<> done = assignFrom(AlarmStore(database).waitingByLane(), waiting.lanes);
        if (done)
            done = assignFrom(ChannelStore(database).channels(), waiting.channels);
        return done ? Result<Waiting>(std::move(waiting)) : done.error();
    };
    m_services.readers.run(read, this, [this](const Result<Waiting> &waiting) {
        m_isReading = false;
        m_hasNews |= !waiting;
        if (waiting)
            takeLanes(*waiting);
    });
}

void Courier::takeLanes(const Waiting &waiting)
{
    const SteadyTime now = m_services.clock.steady();
    const std::map<ChannelId, ChannelRecord> before = std::exchange(m_channels, {});
    for (const ChannelRecord &channel : waiting.channels)
        m_channels.emplace(channel.id, channel);

    m_waitingAlarms = 0;
    std::set<AlarmLane> inUse;
    for (const auto &[lane, newest, count] : waiting.lanes) {
        if (!m_channels.contains(lane.channel))
            continue;
        LaneState &state = m_lanes[lane];
        const auto known = before.find(lane.channel);
        // An edit may have mended the channel, or shortened its pause.
        if (known != before.end() && known->second.version != m_channels[lane.channel].version) {
            state.failures = 0;
            state.notBefore = now + gatheringTime;
        }
        if (state.newest <= state.toldUpTo && newest > state.toldUpTo)
            state.notBefore = std::max(state.notBefore, now + gatheringTime);
        state.newest = newest;
        m_waitingAlarms += count;
        inUse.insert(lane);
    }
    std::erase_if(m_lanes, [&](const auto &entry) {
        const auto &[lane, state] = entry;
        const bool isIdle = !inUse.contains(lane) && now >= state.notBefore && !m_busyChannels.contains(lane.channel);
        return isIdle || !m_channels.contains(lane.channel);
    });
}

void Courier::send(const AlarmLane &lane)
{
    m_busyChannels.insert(lane.channel);
    m_lanes[lane].triedAt = m_services.clock.steady();
    const auto read = [lane, after = m_lanes[lane].toldUpTo, channel = m_channels.at(lane.channel),
                       authority = m_linkAuthority](Database &database) -> Result<Load> {
        const bool isWebhook = channel.spec.kind == ChannelKind::Webhook;
        const int most = isWebhook ? 1000 : mostAlarmsInAMessage;
        const Result<std::vector<Alarm>> alarms = AlarmStore(database).waitingIn(lane, after, most);
        if (!alarms)
            return alarms.error();
        Load load{.channel = channel, .isFull = std::ssize(*alarms) == most};
        for (qsizetype bytes = 0; const Alarm &alarm : *alarms) {
            if (bytes >= mostBytesForAWebhook) {
                load.isFull = true;
                break;
            }
            load.last = alarm.id;
            load.groups.insert(alarm.event.groupId);
            load.alarms.push_back({alarm.id, alarm.event, linkTo(alarm.event, authority)});
            bytes += isWebhook ? toJson(load.alarms.back()).size() : 0;
        }
        return load;
    };
    m_services.readers.run(read, this, [this, lane](Result<Load> load) {
        if (load && !load->alarms.empty()) {
            sendLoad(lane, std::move(*load));
            return;
        }
        m_busyChannels.erase(lane.channel);
        m_hasNews = true;
        if (const auto known = m_lanes.find(lane); known != m_lanes.end())
            known->second.newest = {};
    });
}

void Courier::sendLoad(const AlarmLane &lane, Load load)
{
    std::vector<ToldAlarm> alarms = std::exchange(load.alarms, {});
    addLogTails(m_services, std::move(alarms), this, [this, lane, load](std::vector<ToldAlarm> withLogs) {
        m_messenger.send(load.channel, lane.recipient, std::move(withLogs), this,
                         std::bind_front(&Courier::noteOutcome, this, lane, load));
    });
}

void Courier::noteOutcome(const AlarmLane &lane, const Load &load, const SendOutcome &outcome)
{
    const ChannelSpec &channel = load.channel.spec;
    AlarmTry attempt{lane, load.last};
    if (!outcome.result) {
        attempt.problem = outcome.result.error().detail;
        qCWarning(alarmLog).noquote() << "the channel" << channel.name
                                      << "did not take its alarms:" << *attempt.problem;
    }
    m_services.scheduler.report([attempt, groups = load.groups](SchedulerState &state) {
        state.alarms.writes.tries.push_back(attempt);
        state.alarms.writes.groups.insert_range(groups);
    });

    if (const auto known = m_lanes.find(lane); known != m_lanes.end()) {
        LaneState &state = known->second;
        Duration pause = load.isFull ? shortestPauseOf(channel.kind) : channel.pause;
        if (outcome.result) {
            state.toldUpTo = load.last;
            state.failures = 0;
        } else {
            const Duration doubled = firstRetryPause * (1 << std::min(state.failures++, 10));
            pause = std::max(std::min(doubled, longestRetryPause), outcome.retryAfter);
        }
        state.notBefore = m_services.clock.steady() + pause;
    }
    m_busyChannels.erase(lane.channel);
    emit tried(bool(outcome.result));
    tick();
}

} // namespace carillon
