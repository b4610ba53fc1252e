#include "wiretap.h"

#include "childprocess.h"
#include "testing.h"

#include <QNetworkProxy>

namespace carillon {

namespace {

void flushIfConnected(QTcpSocket &socket)
{
    if (socket.state() == QAbstractSocket::ConnectedState)
        socket.flush();
}

} // namespace

struct Wiretap::Line : QObject
{
    using QObject::QObject;

    void cut()
    {
        for (QTcpSocket *socket : {&client, &server}) {
            socket->disconnect(this);
            flushIfConnected(*socket);
            socket->abort();
        }
        deleteLater();
    }

    ~Line() override
    {
        client.disconnect(this);
        server.disconnect(this);
    }

    QTcpSocket client;
    QTcpSocket server;
    Verdict fate = Verdict::Pass;
};

Wiretap::Wiretap(quint16 serverPort) : m_serverPort(serverPort)
{
    if (!listen(QHostAddress::LocalHost, freePort()))
        abandon("the wiretap cannot listen: " + errorString());
}

void Wiretap::setSilent(bool isSilent)
{
    m_isSilent = isSilent;
    for (QObject *child : children()) {
        if (auto *line = dynamic_cast<Line *>(child); line && line->fate == Verdict::Hold && !isSilent)
            line->cut();
    }
}

void Wiretap::incomingConnection(qintptr descriptor)
{
    auto *line = new Line(this);
    line->client.setSocketDescriptor(descriptor);
    line->client.setSocketOption(QAbstractSocket::LowDelayOption, 1);
    line->server.setProxy(QNetworkProxy::NoProxy);
    connect(&line->client, &QTcpSocket::readyRead, line, [this, line] { passOn(*line); });
    connect(&line->server, &QTcpSocket::connected, line,
            [line] { line->server.setSocketOption(QAbstractSocket::LowDelayOption, 1); });
    connect(&line->server, &QTcpSocket::readyRead, line, [line] {
        if (line->fate == Verdict::CutReply) {
            line->cut();
            return;
        }
        line->client.write(line->server.readAll());
        flushIfConnected(line->client);
    });
    for (QTcpSocket *socket : {&line->client, &line->server})
        connect(socket, &QTcpSocket::errorOccurred, line, &Line::cut, Qt::QueuedConnection);
    line->server.connectToHost(QHostAddress::LocalHost, m_serverPort);
}

void Wiretap::passOn(Line &line)
{
    const QByteArray bytes = line.client.readAll();
    if (m_isSilent)
        line.fate = Verdict::Hold;
    if (line.fate == Verdict::Pass && judge) {
        line.fate = judge(bytes);
        if (line.fate != Verdict::Pass)
            judge = {};
    }
    if (line.fate == Verdict::Cut) {
        line.cut();
    } else if (line.fate != Verdict::Hold) {
        line.server.write(bytes);
        flushIfConnected(line.server);
    }
}

} // namespace carillon
