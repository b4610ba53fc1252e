#include "dispatcher.h"

#include "logrequest.h"

#include <QLoggingCategory>

#include <ranges>

namespace carillon {

namespace {

Q_LOGGING_CATEGORY(dispatchLog, "carillon.dispatch", QtInfoMsg)

constexpr Duration checkTimeout = 3s;
constexpr Duration probeTimeout = 2s;
/// Gathers reports, so that the scheduler's thread is not woken for each reply.
constexpr Duration reportDelay = 5ms;

/// The answers to one route probe, as they come in.
class ProbeTally
{
public:
    explicit ProbeTally(const RouteProbe &probe)
        : m_probe(probe)
        , m_answers(probe.candidates.size())
        , m_report{probe.run}
    {}

    /// Returns the report, once: when a candidate has said yes and all before it no, or all have said no.
    std::optional<ProbeReport> note(size_t index, const Result<Envelope> &reply)
    {
        m_answers[index] = reply && reply->isSuccess();
        m_report.anyAnswered |= bool(reply);
        if (!reply)
            m_report.silent.emplace_back(m_probe.candidates[index], reply.error().detail);

        const auto firstNotNo =
            std::ranges::find_if(m_answers, [](std::optional<bool> answer) { return answer != false; });
        if ((firstNotNo != m_answers.end() && !firstNotNo->has_value()) || std::exchange(m_isDecided, true))
            return std::nullopt;
        if (firstNotNo != m_answers.end())
            m_report.chosen = m_probe.candidates[firstNotNo - m_answers.begin()].address;
        return m_report;
    }

private:
    RouteProbe m_probe;
    std::vector<std::optional<bool>> m_answers;
    ProbeReport m_report;
    bool m_isDecided = false;
};

} // namespace

Dispatcher::Dispatcher(const TlsTrust &trust, const Term &term, const Clock &clock)
    : m_trust(trust)
    , m_term(term)
    , m_clock(clock)
{
    m_reportTimer.setSingleShot(true);
    m_reportTimer.setInterval(reportDelay);
    connect(&m_reportTimer, &QTimer::timeout, this, &Dispatcher::emitReports);
    connect(&m_tidyTimer, &QTimer::timeout, this,
            [this] { std::erase_if(m_links, [](const auto &entry) { return entry.second->isIdle(); }); });
    m_tidyTimer.start(10min);
}

void Dispatcher::dispatch(Outbox &outbox)
{
    for (auto &order : outbox.runOrders) {
        auto *start = std::get_if<TriggerOrder>(&order);
        const bool isOutdated = outbox.term != m_term.number();
        if (start && isOutdated)
            collect({start->trigger.key, DeliveryReport::Outcome::Withheld});
        else if (start)
            linkTo(start->to).trigger(std::move(start->trigger), start->to.isCarillon);
        else if (!isOutdated)
            stop(std::get<StopOrder>(order));
    }
    for (const Check &order : outbox.checks)
        check(order);
    for (const RouteProbe &order : outbox.probes)
        probe(order);
    // A copy, because a link can become idle.
    for (ExecutorLink *link : std::ranges::to<std::vector>(m_busyLinks))
        link->flush();
}

void Dispatcher::withholdOrders()
{
    for (ExecutorLink *link : std::ranges::to<std::vector>(m_busyLinks))
        link->withholdOrders();
    emitReports();
}

bool Dispatcher::isIdle() const
{
    return m_busyLinks.empty() && m_reports.empty();
}

qint64 Dispatcher::backlog() const
{
    qint64 calls = 0;
    for (const ExecutorLink *link : m_busyLinks)
        calls += link->backlog();
    return calls;
}

ExecutorLink &Dispatcher::linkTo(const Endpoint &endpoint)
{
    std::unique_ptr<ExecutorLink> &link = m_links[{endpoint.group, endpoint.address}];
    if (!link) {
        link = std::make_unique<ExecutorLink>(endpoint, m_trust, m_term, m_clock);
        connect(link.get(), &ExecutorLink::delivered, this, &Dispatcher::collect);
        connect(link.get(), &ExecutorLink::dialectFound, this,
                [this, endpoint](Dialect dialect) { emit dialectFound(endpoint, dialect); });
        connect(link.get(), &ExecutorLink::becameIdle, this, [this, idle = link.get()] {
            m_busyLinks.erase(idle);
            if (isIdle())
                emit becameIdle();
        });
    }
    link->update(endpoint);
    m_busyLinks.insert(link.get());
    return *link;
}

void Dispatcher::stop(const StopOrder &order)
{
    const auto warn = [run = order.kill.run.id](const Result<Envelope> &reply) {
        if (!reply || !reply->isSuccess())
            qCWarning(dispatchLog).noquote() << "the kill of run" << run.value
                                             << "failed:" << printable(reply ? reply->message : reply.error().text());
    };
    if (order.to.isCarillon)
        linkTo(order.to).kill("carillon/kill", toJson(order.kill), order.job, checkTimeout, warn);
    else
        linkTo(order.to).kill("kill", toJson(JobKey{order.job}), order.job, checkTimeout, warn);
}

void Dispatcher::check(const Check &check)
{
    const auto report = [this, check](Result<Envelope> reply) {
        // What came of earlier triggers has to be known first.
        emitReports();
        emit checked({check, std::move(reply)});
    };
    ExecutorLink &link = linkTo(check.to);
    switch (check.kind) {
    case Check::Kind::Alive:
        link.call("beat", "{}", std::nullopt, checkTimeout, report);
        break;
    case Check::Kind::JobIdle:
    case Check::Kind::IdleForResend:
        link.call("idleBeat", toJson(JobKey{check.job}), check.job, checkTimeout, report);
        break;
    case Check::Kind::LogForResend:
        // From a line that no log has, since only whether there is one counts.
        link.call("log", toJson(LogLinesRequest{check.runs.front(), check.runs.front().sentAt, INT_MAX}), check.job,
                  checkTimeout, report);
        break;
    case Check::Kind::RunStatuses:
        link.call("carillon/status", toJson(check.runs), std::nullopt, checkTimeout, report);
        break;
    }
}

void Dispatcher::probe(const RouteProbe &probe)
{
    const auto tally = std::make_shared<ProbeTally>(probe);
    const QByteArray path = probe.idleFor ? "idleBeat" : "beat";
    const QByteArray body = probe.idleFor ? toJson(JobKey{*probe.idleFor}) : "{}";
    for (size_t index = 0; index < probe.candidates.size(); ++index) {
        const auto note = [this, tally, index](const Result<Envelope> &reply) {
            if (const std::optional<ProbeReport> report = tally->note(index, reply))
                emit probed(*report);
        };
        linkTo(probe.candidates[index]).call(path, body, probe.idleFor, probeTimeout, note);
    }
}

void Dispatcher::collect(const DeliveryReport &report)
{
    m_reports.push_back(report);
    if (!m_reportTimer.isActive())
        m_reportTimer.start();
}

void Dispatcher::emitReports()
{
    if (!m_reports.empty())
        emit delivered(std::exchange(m_reports, {}));
    if (isIdle())
        emit becameIdle();
}

} // namespace carillon
