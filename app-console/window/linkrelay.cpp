#include "linkrelay.h"

#include <QLocalSocket>
#include <QStandardPaths>

namespace carillon {

namespace {

constexpr int patienceMs = 1000;
constexpr qint64 longestLink = 1024;

/// In a folder of the user's own, so that nobody else can answer to the name.
QString serverName()
{
    return QStandardPaths::writableLocation(QStandardPaths::RuntimeLocation) + "/carillon-console";
}

} // namespace

bool LinkRelay::passOn(const Link &link)
{
    QLocalSocket socket;
    socket.connectToServer(serverName());
    return socket.waitForConnected(patienceMs) && socket.write(link.text().toUtf8() + '\n') > 0
        && socket.waitForBytesWritten(patienceMs);
}

LinkRelay::LinkRelay()
{
    m_server.setSocketOptions(QLocalServer::UserAccessOption);
    QLocalServer::removeServer(serverName());
    m_server.listen(serverName());
    connect(&m_server, &QLocalServer::newConnection, this, [this] {
        QLocalSocket *socket = m_server.nextPendingConnection();
        socket->setReadBufferSize(longestLink);
        connect(socket, &QLocalSocket::disconnected, this, [this, socket] {
            socket->deleteLater();
            if (const std::optional<Link> link = Link::parse(QString::fromUtf8(socket->readLine())))
                emit received(*link);
        });
    });
}

} // namespace carillon
