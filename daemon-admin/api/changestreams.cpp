#include "changestreams.h"

#include "feedstore.h"
#include "serverevents.h"

#include <QTimer>

namespace carillon {

namespace {

constexpr Duration shortestEventInterval = 50ms;
constexpr size_t mostRangesInAnEvent = 20'000;

class Subscription : public QObject
{
public:
    Subscription(HttpStream &stream, const Rights &rights, qint64 lastChange)
        : QObject(&stream)
        , m_stream(stream)
        , m_rights(rights)
        , m_unsent{lastChange}
    {
        m_pause.setSingleShot(true);
        m_pause.setInterval(shortestEventInterval);
        connect(&m_pause, &QTimer::timeout, this, &Subscription::sendIfFree);
        connect(&stream, &HttpStream::drained, this, &Subscription::sendIfFree);
    }

    /// None stands for changes that are not known.
    void begin(const std::optional<FeedEntry> &missed)
    {
        m_hasBegun = m_hasNews = true;
        if (missed)
            add(*missed);
        else
            reset(m_unsent.number);
    }

    void add(const FeedEntry &entry)
    {
        const Change change = entry.seenWith(m_rights);
        m_unsent.merge(change);
        if (m_unsent.runs.ranges().size() + m_unsent.jobs.ranges().size() > mostRangesInAnEvent)
            reset(m_unsent.number);
        m_hasNews |= !change.isEmpty();
        sendIfFree();
    }

    void reset(qint64 number)
    {
        m_unsent = {number};
        m_isReset = m_hasNews = true;
        sendIfFree();
    }

private:
    void sendIfFree()
    {
        if (!m_hasBegun || !m_hasNews || m_pause.isActive() || m_stream.backlog() > 0)
            return;
        const QByteArray type = m_isReset ? "reset" : "change";
        m_stream.write(ServerEvent{type, QByteArray::number(m_unsent.number), toJson(m_unsent)}.toText());
        // The first event has no pause after it: a client that has just acted is waiting for the second.
        if (std::exchange(m_hasSent, true))
            m_pause.start();
        m_unsent = {m_unsent.number};
        m_isReset = m_hasNews = false;
    }

    HttpStream &m_stream;
    Rights m_rights;
    QTimer m_pause;
    Change m_unsent;
    bool m_hasBegun = false;
    bool m_hasSent = false;
    bool m_hasNews = false;
    bool m_isReset = false;
};

} // namespace

void ChangeStreams::publish(const FeedEntry &entry)
{
    if (std::exchange(m_lastChange, entry.number) + entry.count != entry.number || entry.count == 0)
        emit skipped(entry.number);
    emit changed(entry);
}

void ChangeStreams::add(HttpStream *stream, const Rights &rights, std::optional<qint64> after)
{
    auto *subscription = new Subscription(*stream, rights, m_lastChange);
    connect(this, &ChangeStreams::changed, subscription, &Subscription::add);
    connect(this, &ChangeStreams::skipped, subscription, &Subscription::reset);
    if (!after) {
        subscription->begin(std::nullopt);
        return;
    }
    m_readers.run(
        [after, last = m_lastChange](Database &database) { return FeedStore(database).between(*after, last); },
        subscription,
        [subscription](const Result<std::optional<FeedEntry>> &missed) {
            subscription->begin(missed ? *missed : std::nullopt);
        });
}

} // namespace carillon
