#include "executormonitor.h"

namespace carillon {

ExecutorMonitor::ExecutorMonitor(const RunQueue &queue, const Journal &journal, const Registrar &registrar,
                                 const QByteArray &metricsToken)
    : m_queue(queue)
    , m_journal(journal)
    , m_registrar(registrar)
    , m_metricsToken(metricsToken)
{
    connect(&queue, &RunQueue::journalSynced, this, [this](Duration taken) { m_journalTimes.observe(taken); });
    connect(&queue, &RunQueue::runStarted, this, [this](Duration delay) { m_startDelays.observe(delay); });
    connect(&queue, &RunQueue::runEnded, this, [this](const RunResult &result) {
        m_endedRuns[result.state].Increment();
        if (result.startedAt && result.endedAt)
            m_runDurations.observe(*result.endedAt - *result.startedAt);
    });
}

std::optional<HttpAcceptance> ExecutorMonitor::admit(const HttpRequest &head)
{
    const auto answering = [](const auto &answer) {
        return HttpAcceptance{0, [answer](const HttpRequest &request, const HttpResponder &responder) {
                                  responder.send(answer(request));
                              }};
    };
    if (head.method != "GET")
        return std::nullopt;
    if (head.path == "/metrics")
        return answering([this](const HttpRequest &request) { return metrics(request); });
    if (head.path == "/readyz")
        return answering([this](const HttpRequest &) { return readiness(); });
    // The thread that answers is the one that starts runs.
    if (head.path == "/livez")
        return answering([](const HttpRequest &) { return HttpResponse::text(200, "ok"); });
    return std::nullopt;
}

HttpResponse ExecutorMonitor::metrics(const HttpRequest &request)
{
    m_isRegistered.Set(m_registrar.isRegistered() ? 1 : 0);
    m_runningRuns.Set(m_queue.runningCount());
    m_queuedRuns.Set(m_queue.queuedCount());
    m_unreportedResults.Set(double(m_journal.unreported().size()));
    return m_metrics.serve(request, m_metricsToken);
}

HttpResponse ExecutorMonitor::readiness() const
{
    if (m_queue.isClosed())
        return HttpResponse::text(503, "the executor is stopping");
    return m_registrar.isRegistered() ? HttpResponse::text(200, "ok")
                                      : HttpResponse::text(503, "no admin has taken this executor's heartbeat");
}

} // namespace carillon
