#include "httpserver.h"

#include "httpserverconnection.h"
#include "text.h"

#include <QNetworkProxy>
#include <QSslSocket>
#include <QUrl>

namespace carillon {

Result<ListenAddress> ListenAddress::parse(const QString &text)
{
    const qsizetype colon = text.lastIndexOf(u':');
    QString host = text.left(colon);
    if (host.startsWith(u'[') && host.endsWith(u']'))
        host = host.sliced(1).chopped(1);
    const QHostAddress address = host.isEmpty() ? QHostAddress::Any
        : host == "localhost"                   ? QHostAddress::LocalHost
                                                : QHostAddress(host);
    const Result<qint64> port = parseInteger(text.sliced(colon + 1), 0, 65535);
    if (colon < 0 || address.isNull() || !port)
        return Error::invalid(quoted(text)
                              + " is not an IP address and a port, such as 127.0.0.1:8080 or 0.0.0.0:8080");
    return ListenAddress{address, quint16(*port)};
}

QString ListenAddress::url() const
{
    QUrl url(isSecure ? u"https://localhost/"_s : u"http://localhost/"_s);
    url.setHost(host.toString());
    url.setPort(port);
    return url.toString();
}

HttpServer::HttpServer(HttpGate gate, const HttpLimits &limits) : m_gate(std::move(gate)), m_limits(limits)
{
    setProxy(QNetworkProxy::NoProxy);
    setListenBacklogSize(1024);
    m_ticker.setInterval(1s);

    connect(&m_ticker, &QTimer::timeout, this, &HttpServer::tick);
    // Qt stops accepting after an error, such as running out of file descriptors.
    connect(this, &QTcpServer::acceptError, this,
            [this] { QTimer::singleShot(100ms, this, &QTcpServer::resumeAccepting); });
}

HttpServer::~HttpServer()
{
    qDeleteAll(findChildren<HttpServerConnection *>(Qt::FindDirectChildrenOnly));
}

Result<ListenAddress> HttpServer::listen(const ListenAddress &address)
{
    if (!QTcpServer::listen(address.host, address.port))
        return Error{ErrorCode::Unavailable, {}, "cannot listen on " + address.url() + ": " + errorString()};
    return ListenAddress{address.host, serverPort(), m_tls.has_value()};
}

void HttpServer::incomingConnection(qintptr descriptor)
{
    auto *secure = m_tls ? new QSslSocket : nullptr;
    std::unique_ptr<QTcpSocket> socket(secure ? secure : new QTcpSocket);
    if (!socket->setSocketDescriptor(descriptor) || !makeRoom())
        return;

    auto *connection = new HttpServerConnection(socket.release(), m_gate, m_limits, m_bodyBytes, this);
    const auto place = m_connections.insert(m_connections.end(), connection);
    connect(connection, &HttpServerConnection::closed, this, [this, place] { m_connections.erase(place); });
    if (!m_ticker.isActive())
        m_ticker.start();
    if (secure) {
        secure->setSslConfiguration(*m_tls);
        secure->startServerEncryption();
    }
}

bool HttpServer::makeRoom()
{
    if (std::ssize(m_connections) < m_limits.connections)
        return true;
    HttpServerConnection *idlest = std::ranges::max(m_connections, {}, &HttpServerConnection::timeWaited);
    const bool isWaitingForClient = idlest->timeWaited() >= 0s;
    if (isWaitingForClient)
        idlest->abort();
    return isWaitingForClient;
}

void HttpServer::tick()
{
    for (auto next = m_connections.begin(); next != m_connections.end();)
        (*next++)->tick();
    if (m_connections.empty())
        m_ticker.stop();
}

} // namespace carillon
