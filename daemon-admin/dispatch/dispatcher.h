#pragma once

#include "executorlink.h"

#include <map>

namespace carillon {

/// Carries out the scheduler's orders on the network thread, and reports what came of them. It decides nothing.
class Dispatcher : public QObject
{
    Q_OBJECT

public:
    /// Triggers and kills go out only while the term runs.
    Dispatcher(const TlsTrust &trust, const Term &term, const Clock &clock);

    void dispatch(Outbox &outbox);
    /// Sends no trigger or kill that is still queued, and reports on them at once.
    void withholdOrders();
    bool isIdle() const;
    /// Orders that are queued, and calls that have no answer yet.
    qint64 backlog() const;

signals:
    void delivered(const std::vector<carillon::DeliveryReport> &reports);
    void checked(const carillon::CheckReport &report);
    void probed(const carillon::ProbeReport &report);
    void dialectFound(const carillon::Endpoint &executor, carillon::Dialect dialect);
    /// Everything has been answered and reported.
    void becameIdle();

private:
    ExecutorLink &linkTo(const Endpoint &endpoint);
    void stop(const StopOrder &order);
    void check(const Check &check);
    void probe(const RouteProbe &probe);
    void collect(const DeliveryReport &report);
    void emitReports();

    TlsTrust m_trust;
    const Term &m_term;
    const Clock &m_clock;
    std::map<std::pair<GroupId, QString>, std::unique_ptr<ExecutorLink>> m_links;
    std::unordered_set<ExecutorLink *> m_busyLinks;
    std::vector<DeliveryReport> m_reports;
    QTimer m_reportTimer;
    QTimer m_tidyTimer;
};

} // namespace carillon
