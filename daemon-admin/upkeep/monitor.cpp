#include "monitor.h"

namespace carillon {

namespace {

/// Longer than any step takes, the one that loads all jobs included.
constexpr Duration longestSilenceOfScheduler = 60s;

} // namespace

Monitor::Monitor(const Services &services, const Courier &courier, const Dispatcher &dispatcher)
    : m_services(services)
    , m_courier(courier)
    , m_dispatcher(dispatcher)
{
    connect(&services.scheduler, &SchedulerThread::stepped, this, &Monitor::noteStep);
    connect(&services.scheduler, &SchedulerThread::measured, this, &Monitor::noteFigures);
    connect(&courier, &Courier::tried, this,
            [this](bool wasSent) { (wasSent ? m_sentMessages : m_failedMessages).Increment(); });
}

void Monitor::addRoutes(RouteTable &table, const QByteArray &metricsToken)
{
    const auto add = [&table](const QByteArray &path, const std::function<HttpResponse(const HttpRequest &)> &answer) {
        table.add({"GET", path, [answer](const ApiCall &call) { call.responder.send(answer(call.request)); },
                   Access::Anyone, 0});
    };
    add("/metrics", [this, metricsToken](const HttpRequest &request) { return metrics(request, metricsToken); });
    add("/livez", [this](const HttpRequest &) { return liveness(); });
    for (const char *path : {"/readyz", "/healthz"})
        add(path, [this](const HttpRequest &) { return readiness(); });
}

void Monitor::noteStep(const Result<> &health)
{
    m_steppedAt = m_services.clock.steady();
    m_isDatabaseUp.Set(health ? 1 : 0);
}

void Monitor::noteFigures(const StepFigures &figures)
{
    const Instant now = m_services.clock.now();
    for (const Instant due : figures.dueTimesSent)
        m_lateness.observe(now - due);
    for (const Duration duration : figures.runDurations)
        m_runDurations.observe(duration);
    for (const RunState state : allValuesOf<RunState>()) {
        m_endedRuns[state].Increment(double(figures.endedRuns[size_t(state)]));
        m_settledFires[state].Increment(double(figures.settledFires[size_t(state)]));
    }
    m_removedRuns.Increment(double(figures.removedRuns));
    if (figures.commitTime)
        m_commitTimes.observe(*figures.commitTime);
    if (figures.census)
        show(*figures.census);
}

void Monitor::show(const Census &census)
{
    m_jobs.Set(double(census.jobs));
    m_placedRuns.Set(double(census.placedRuns));
    for (const Reason reason : allValuesOf<Reason>())
        m_waitingRuns[reason].Set(double(census.waitingRuns[size_t(reason)]));
    for (const ExecutorState state : allValuesOf<ExecutorState>())
        m_executors[state].Set(double(census.executors[size_t(state)]));
}

HttpResponse Monitor::metrics(const HttpRequest &request, const QByteArray &token)
{
    const bool leads = m_services.scheduler.isLeading();
    // So that a sum over all admins is the leader's figure.
    if (!leads)
        show({});
    m_leads.Set(leads ? 1 : 0);
    m_waitingAlarms.Set(double(m_courier.waitingAlarms()));
    m_unansweredOrders.Set(double(m_dispatcher.backlog()));
    return m_metrics.serve(request, token);
}

HttpResponse Monitor::liveness() const
{
    return m_services.clock.steady() - m_steppedAt < longestSilenceOfScheduler
        ? HttpResponse::text(200, "ok")
        : HttpResponse::text(503, "the scheduler is stuck");
}

HttpResponse Monitor::readiness() const
{
    // Anyone may ask, so the details are for the log and /v1/admins.
    const Result<> ready = m_services.leadership.checkIsReady();
    if (ready)
        return HttpResponse::text(200, "ok");
    return HttpResponse::text(503,
                              ready.error().code == ErrorCode::Unavailable
                                  ? u"no admin leads, and this one's clock is far from the database's"_s
                                  : u"the database is away, or takes no writes"_s);
}

} // namespace carillon
