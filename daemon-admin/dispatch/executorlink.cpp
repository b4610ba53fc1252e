#include "executorlink.h"

namespace carillon {

namespace {

/// One request at a time on each connection: a stock executor may answer pipelined ones out of order.
constexpr int mostCallsAtOnce = 16;
constexpr size_t mostTriggersInABatch = 500;
constexpr qsizetype mostTextInABatch = qsizetype(512) * 1024;
constexpr Duration triggerTimeout = 5s;

qsizetype textSizeOf(const Trigger &trigger)
{
    qsizetype size = trigger.param.size() + (trigger.script ? trigger.script->source.size() : 0);
    if (trigger.extras) {
        for (const QString &value : trigger.extras->env.values() + trigger.extras->secrets.values())
            size += value.size();
    }
    return size;
}

Error withheld()
{
    return {ErrorCode::Unavailable, {}, "this admin no longer leads"};
}

DeliveryReport reportOfFailure(const RunKey &run, const Error &error)
{
    using Outcome = DeliveryReport::Outcome;
    if (error == withheld())
        return {run, Outcome::Withheld};
    return {run, error.provesUnsent() ? Outcome::Unsent : Outcome::Uncertain, {false, {}, error.detail}};
}

DeliveryReport reportOfBatchItem(const RunKey &run, size_t index, const Result<Envelope> &reply)
{
    using Outcome = DeliveryReport::Outcome;
    if (!reply)
        return reportOfFailure(run, reply.error());
    if (reply->extras && index < reply->extras->receipts.size())
        return {run, Outcome::Answered, reply->extras->receipts[index], reply->extras->start};
    return {run, reply->isSuccess() ? Outcome::Uncertain : Outcome::WrongDialect};
}

} // namespace

ExecutorLink::ExecutorLink(const Endpoint &endpoint, const TlsTrust &trust, const Term &term, const Clock &clock)
    : m_term(term)
    , m_client(endpoint, trust, clock)
{}

void ExecutorLink::trigger(Trigger trigger, bool isCarillon)
{
    m_queue.emplace_back(QueuedTrigger{std::move(trigger), isCarillon});
}

void ExecutorLink::call(const QByteArray &path, const QByteArray &body, std::optional<JobId> job, Duration timeout,
                        Callback<Envelope> done)
{
    m_queue.emplace_back(Call{path, body, job, timeout, std::move(done)});
}

void ExecutorLink::kill(const QByteArray &path, const QByteArray &body, JobId job, Duration timeout,
                        Callback<Envelope> done)
{
    m_queue.emplace_back(Call{path, body, job, timeout, std::move(done), true});
}

void ExecutorLink::flush()
{
    if (!m_term.isRunning())
        withholdOrders();
    while (!m_queue.empty() && m_callsUnderWay < mostCallsAtOnce && startNext()) {
    }
}

void ExecutorLink::withholdOrders()
{
    for (auto &item : std::exchange(m_queue, {})) {
        if (const auto *queued = std::get_if<QueuedTrigger>(&item))
            emit delivered(reportOfFailure(queued->trigger.key, withheld()));
        else if (std::get<Call>(item).isOrder)
            std::get<Call>(item).done(withheld());
        else
            m_queue.push_back(std::move(item));
    }
    if (isIdle())
        emit becameIdle();
}

/// False if the first in the queue has to wait for a reply.
bool ExecutorLink::startNext()
{
    const auto *queued = std::get_if<QueuedTrigger>(&m_queue.front());
    const std::optional<JobId> job = queued ? queued->trigger.job : std::get<Call>(m_queue.front()).job;
    if (job && (m_isSendingBatch || m_busyJobs.contains(*job)))
        return false;

    if (queued && queued->mayBatch) {
        if (!m_busyJobs.empty())
            return false;
        sendBatch();
        return true;
    }
    if (queued)
        sendAlone(queued->trigger);
    else
        send(std::get<Call>(std::move(m_queue.front())));
    m_queue.pop_front();
    return true;
}

void ExecutorLink::sendBatch()
{
    std::vector<Trigger> triggers;
    std::vector<RunKey> runs;
    for (qsizetype text = 0; !m_queue.empty() && runs.size() < mostTriggersInABatch && text < mostTextInABatch;) {
        auto *queued = std::get_if<QueuedTrigger>(&m_queue.front());
        if (!queued || !queued->mayBatch)
            break;
        text += textSizeOf(queued->trigger);
        runs.push_back(queued->trigger.key);
        triggers.push_back(std::move(queued->trigger));
        m_queue.pop_front();
    }

    m_isSendingBatch = true;
    send({"carillon/triggers", toJson(triggers), std::nullopt, triggerTimeout,
          [this, runs = std::move(runs)](const Result<Envelope> &reply) {
              m_isSendingBatch = false;
              for (size_t index = 0; index < runs.size(); ++index)
                  emit delivered(reportOfBatchItem(runs[index], index, reply));
          },
          true});
}

void ExecutorLink::sendAlone(const Trigger &trigger)
{
    send({"run", toJson(trigger), trigger.job, triggerTimeout,
          [this, run = trigger.key](const Result<Envelope> &reply) {
              if (reply && reply->isSuccess() && std::exchange(m_dialect, m_client.dialect()) != m_client.dialect())
                  emit dialectFound(*m_dialect);
              if (reply && !reply->extras)
                  emit delivered({run, DeliveryReport::Outcome::Answered, {reply->isSuccess(), {}, reply->message}});
              else
                  emit delivered(reportOfBatchItem(run, 0, reply));
          },
          true});
}

void ExecutorLink::send(Call call)
{
    ++m_callsUnderWay;
    if (call.job)
        m_busyJobs.insert(*call.job);
    const auto isInItsTerm = [this, term = m_term.number()] { return m_term.isRunning() && m_term.number() == term; };
    HttpCall request{.target = call.path, .body = call.body, .timeout = call.timeout};
    if (call.isOrder)
        request.isStillWanted = isInItsTerm;
    m_client.post(std::move(request), this,
                  [this, isInItsTerm, job = call.job, isOrder = call.isOrder,
                   done = std::move(call.done)](const Result<HttpResponse> &response) {
                      --m_callsUnderWay;
                      if (job)
                          m_busyJobs.erase(*job);
                      const bool wasWithheld =
                          !response && response.error().provesUnsent() && isOrder && !isInItsTerm();
                      done(wasWithheld ? withheld() : Envelope::of(response));
                      if (response || wasWithheld)
                          flush();
                      else
                          abandonQueue(response.error());
                      if (isIdle())
                          emit becameIdle();
                  });
}

/// What has not been sent can still go elsewhere, so it is not fed to an executor that has just failed.
void ExecutorLink::abandonQueue(const Error &cause)
{
    const Error unsent{ErrorCode::Unreachable, cause.subject, cause.detail};
    for (const auto &item : std::exchange(m_queue, {})) {
        if (const auto *queued = std::get_if<QueuedTrigger>(&item))
            emit delivered(reportOfFailure(queued->trigger.key, unsent));
        else
            std::get<Call>(item).done(unsent);
    }
}

} // namespace carillon
