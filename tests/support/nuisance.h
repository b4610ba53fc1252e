#pragma once

#include <QTcpSocket>
#include <QTimer>

#include <memory>
#include <vector>

namespace carillon {

/// Misbehaving clients of one of the test's own daemons on loopback, for as long as this lives: some that stall in
/// mid-request and come back when they are dropped, and a stream of requests that are far too large.
class Nuisance : public QObject
{
public:
    Nuisance(quint16 port, const QByteArray &token, int stalledConnections);

    int refusals() const { return m_refusals; }

private:
    void renew();
    void sendOversized();

    quint16 m_port;
    QByteArray m_token;
    std::vector<std::unique_ptr<QTcpSocket>> m_stalled;
    QTimer m_timer;
    int m_sent = 0;
    int m_refusals = 0;
};

} // namespace carillon
