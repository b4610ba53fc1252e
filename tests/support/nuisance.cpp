#include "nuisance.h"

#include "clock.h"

#include <QHostAddress>

namespace carillon {

Nuisance::Nuisance(quint16 port, const QByteArray &token, int stalledConnections)
    : m_port(port)
    , m_token(token)
    , m_stalled(stalledConnections)
{
    connect(&m_timer, &QTimer::timeout, this, [this] {
        renew();
        sendOversized();
    });
    m_timer.start(20ms);
    renew();
}

void Nuisance::renew()
{
    static const QByteArrayList beginnings{"", "POST /v1/apply HTTP/1.1\r\nPadding: " + QByteArray(15'000, 'x'),
                                           "POST /v1/session HTTP/1.1\r\nContent-Length: 4000\r\n\r\n{"};
    for (size_t index = 0; index < m_stalled.size(); ++index) {
        std::unique_ptr<QTcpSocket> &socket = m_stalled[index];
        if (socket && socket->state() != QAbstractSocket::UnconnectedState)
            continue;
        socket = std::make_unique<QTcpSocket>();
        socket->connectToHost(QHostAddress::LocalHost, m_port);
        socket->write(beginnings[qsizetype(index) % beginnings.size()]);
    }
}

void Nuisance::sendOversized()
{
    static const QByteArray filler(2 << 20, '[');
    const QByteArray withToken = " HTTP/1.1\r\nAuthorization: Bearer " + m_token;
    const QByteArrayList heads{"POST /v1/apply" + withToken + "\r\nContent-Length: 9999999999\r\n\r\n",
                               "POST /v1/jobs/1/run" + withToken + "\r\nTransfer-Encoding: chunked\r\n\r\nfffffff\r\n",
                               "POST /api/callback HTTP/1.1\r\nContent-Length: 100000000\r\n\r\n",
                               "GET /healthz HTTP/1.1\r\nPadding: "};
    auto *socket = new QTcpSocket(this);
    socket->connectToHost(QHostAddress::LocalHost, m_port);
    socket->write(heads[m_sent++ % heads.size()]);
    socket->write(filler);
    connect(socket, &QTcpSocket::readyRead, this, [this] { ++m_refusals; }, Qt::SingleShotConnection);
    QTimer::singleShot(300ms, socket, &QObject::deleteLater);
}

} // namespace carillon
