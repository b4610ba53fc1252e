#pragma once

#include "executorclient.h"
#include "term.h"

#include <deque>
#include <unordered_set>

namespace carillon {

/// The calls to one executor. Each executor has its own queue and connections, so a silent one holds up no other.
/// Calls that concern the same job arrive in order.
class ExecutorLink : public QObject
{
    Q_OBJECT

public:
    ExecutorLink(const Endpoint &endpoint, const TlsTrust &trust, const Term &term, const Clock &clock);

    void update(const Endpoint &endpoint) { m_client.update(endpoint); }

    /// A Carillon executor gets its triggers in batches.
    void trigger(Trigger trigger, bool isCarillon);
    void call(const QByteArray &path, const QByteArray &body, std::optional<JobId> job, Duration timeout,
              Callback<Envelope> done);
    void kill(const QByteArray &path, const QByteArray &body, JobId job, Duration timeout, Callback<Envelope> done);
    /// Starts what has been queued.
    void flush();
    /// Takes the triggers and kills out of the queue.
    void withholdOrders();

    bool isIdle() const { return m_queue.empty() && m_callsUnderWay == 0; }
    qint64 backlog() const { return std::ssize(m_queue) + m_callsUnderWay; }

signals:
    void delivered(const carillon::DeliveryReport &report);
    void dialectFound(carillon::Dialect dialect);
    void becameIdle();

private:
    struct Call
    {
        QByteArray path;
        QByteArray body;
        std::optional<JobId> job;
        Duration timeout;
        Callback<Envelope> done;
        bool isOrder = false; ///< It acts, and so needs the term.
    };
    struct QueuedTrigger
    {
        Trigger trigger;
        bool mayBatch = false;
    };

    bool startNext();
    void sendBatch();
    void sendAlone(const Trigger &trigger);
    void send(Call call);
    void abandonQueue(const Error &cause);

    const Term &m_term;
    ExecutorClient m_client;
    std::optional<Dialect> m_dialect; ///< In which it last took a run.
    std::deque<std::variant<QueuedTrigger, Call>> m_queue;
    std::unordered_set<JobId> m_busyJobs;
    int m_callsUnderWay = 0;
    bool m_isSendingBatch = false;
};

} // namespace carillon
