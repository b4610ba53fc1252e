#pragma once

#include "executorlink.h"

#include <map>

namespace carillon {

/// Carries out the scheduler's orders on the network thread, and reports what came of them. It decides nothing.
class Dispatcher : public QObject
{
    Q_OBJECT

public:
    explicit Dispatcher(const TlsTrust &trust);

    void dispatch(Outbox &outbox);
    bool isIdle() const;

signals:
    void delivered(const std::vector<carillon::DeliveryReport> &reports);
    void checked(const carillon::CheckReport &report);
    void probed(const carillon::ProbeReport &report);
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
    std::map<std::pair<GroupId, QString>, std::unique_ptr<ExecutorLink>> m_links;
    std::unordered_set<ExecutorLink *> m_busyLinks;
    std::vector<DeliveryReport> m_reports;
    QTimer m_reportTimer;
    QTimer m_tidyTimer;
};

} // namespace carillon
