#pragma once

#include "httpserver.h"
#include "metrics.h"
#include "registrar.h"
#include "runqueue.h"

namespace carillon {

/// What monitoring asks the executor: its metrics, and whether it is alive and ready.
class ExecutorMonitor : public QObject
{
public:
    ExecutorMonitor(const RunQueue &queue, const Journal &journal, const Registrar &registrar,
                    const QByteArray &metricsToken);

    /// None if the request is not for one of these.
    std::optional<HttpAcceptance> admit(const HttpRequest &head);

private:
    HttpResponse metrics(const HttpRequest &request);
    HttpResponse readiness() const;

    const RunQueue &m_queue;
    const Journal &m_journal;
    const Registrar &m_registrar;
    QByteArray m_metricsToken;

    Metrics m_metrics{"carillon_executor_"};
    prometheus::Gauge &m_isRegistered = m_metrics.gauge("registered", "1 if an admin took the last heartbeat.");
    prometheus::Gauge &m_runningRuns = m_metrics.gauge("running_runs", "Runs that have started and not ended.");
    prometheus::Gauge &m_queuedRuns =
        m_metrics.gauge("queued_runs", "Runs that wait for their job or for a free place.");
    prometheus::Gauge &m_unreportedResults =
        m_metrics.gauge("unreported_results", "Results that no admin has taken yet.");
    MetricBy<prometheus::Counter, RunState> m_endedRuns =
        m_metrics.counters<RunState>("runs_total", "Runs that were accepted and have ended.", "state");
    DurationHistogram m_startDelays =
        m_metrics.delays("start_delay_seconds", "From when the admin sent a run until it starts.");
    DurationHistogram m_runDurations = m_metrics.durations("run_duration_seconds", "How long runs take.");
    DurationHistogram m_journalTimes =
        m_metrics.delays("journal_seconds", "How long triggers wait for the journal to be on disk.");
};

} // namespace carillon
