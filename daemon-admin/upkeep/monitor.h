#pragma once

#include "courier.h"
#include "dispatcher.h"
#include "metrics.h"
#include "routes.h"

namespace carillon {

/// What monitoring asks the admin: its metrics, and whether it is alive and ready. It answers from memory, so also
/// while the database is away.
class Monitor : public QObject
{
public:
    Monitor(const Services &services, const Courier &courier, const Dispatcher &dispatcher);

    void addRoutes(RouteTable &table, const QByteArray &metricsToken);

private:
    void noteStep(const Result<> &health);
    void noteFigures(const StepFigures &figures);
    void show(const Census &census);
    HttpResponse metrics(const HttpRequest &request, const QByteArray &token);
    HttpResponse liveness() const;
    HttpResponse readiness() const;

    const Services &m_services;
    const Courier &m_courier;
    const Dispatcher &m_dispatcher;
    SteadyTime m_steppedAt;

    Metrics m_metrics{"carillon_admin_"};
    prometheus::Gauge &m_leads = m_metrics.gauge("leader", "1 if this admin leads.");
    prometheus::Gauge &m_isDatabaseUp = m_metrics.gauge("database_up", "1 if the last step reached the database.");
    DurationHistogram m_commitTimes =
        m_metrics.delays("commit_seconds", "How long the database takes to store a step.");
    DurationHistogram m_lateness =
        m_metrics.delays("lateness_seconds", "From a due time until its stored run goes out.");
    DurationHistogram m_runDurations = m_metrics.durations("run_duration_seconds", "How long runs take.");
    MetricBy<prometheus::Counter, RunState> m_endedRuns =
        m_metrics.counters<RunState>("runs_total", "Runs that have ended, each attempt and shard.", "state");
    MetricBy<prometheus::Counter, RunState> m_settledFires = m_metrics.counters<RunState>(
        "fires_total", "Due times and other fires, by how they ended after any retries.", "outcome");
    prometheus::Counter &m_removedRuns = m_metrics.counter("removed_runs_total", "Runs taken out of the history.");
    prometheus::Gauge &m_jobs = m_metrics.gauge("jobs", "Jobs, started or not.");
    prometheus::Gauge &m_placedRuns = m_metrics.gauge("placed_runs", "Runs that executors have, queued or running.");
    MetricBy<prometheus::Gauge, Reason> m_waitingRuns =
        m_metrics.gauges<Reason>("waiting_runs", "Runs that have no executor yet.", "reason");
    prometheus::Gauge &m_unansweredOrders =
        m_metrics.gauge("dispatch_queue", "Calls to executors that are queued or have no answer yet.");
    MetricBy<prometheus::Gauge, ExecutorState> m_executors =
        m_metrics.gauges<ExecutorState>("executors", "Executors of all groups.", "state");
    prometheus::Gauge &m_waitingAlarms = m_metrics.gauge("waiting_alarms", "Alarms that have not been sent yet.");
    prometheus::Counter &m_sentMessages = m_metrics.counter("alarm_messages_total", "Messages that channels took.");
    prometheus::Counter &m_failedMessages =
        m_metrics.counter("alarm_failures_total", "Messages that channels did not take.");
};

} // namespace carillon
