#include "httpclientconnection.h"

#include "timetext.h"

#include <QNetworkProxy>
#include <QSslSocket>

namespace carillon {

namespace {

constexpr Duration connectTimeout = 3s;
/// Below any server's own limit (Node.js has 5 s), so that a request does not cross the server's close.
constexpr Duration idleTimeout = 3s;

} // namespace

HttpClientConnection::HttpClientConnection(const QUrl &server, const TlsTrust &trust, QObject *parent)
    : QObject(parent)
    , m_server(server)
    , m_socket(server.scheme() == "https" ? new QSslSocket(this) : new QTcpSocket(this))
{
    m_socket->setProxy(QNetworkProxy::NoProxy);
    connect(m_socket, &QTcpSocket::connected, this,
            [this] { m_socket->setSocketOption(QAbstractSocket::LowDelayOption, 1); });
    if (auto *secure = qobject_cast<QSslSocket *>(m_socket)) {
        secure->setSslConfiguration(trust.configuration());
        connect(secure, &QSslSocket::encrypted, this, &HttpClientConnection::writeRequest);
    } else {
        connect(m_socket, &QTcpSocket::connected, this, &HttpClientConnection::writeRequest);
    }
    connect(m_socket, &QTcpSocket::readyRead, this, &HttpClientConnection::readReply);
    connect(m_socket, &QTcpSocket::errorOccurred, this, &HttpClientConnection::onBroken);
}

HttpClientConnection::~HttpClientConnection()
{
    close();
}

void HttpClientConnection::start(Exchange exchange)
{
    m_exchange = std::move(exchange);
    m_waited = 0ms;
    if (m_phase == Phase::Free) {
        writeRequest();
        return;
    }
    m_phase = Phase::Connecting;
    if (auto *secure = qobject_cast<QSslSocket *>(m_socket))
        secure->connectToHostEncrypted(m_server.host(), m_server.port(443));
    else
        m_socket->connectToHost(m_server.host(), m_server.port(80));
}

void HttpClientConnection::tick(Duration passed)
{
    m_waited += passed;
    if (m_phase == Phase::Free ? m_waited > idleTimeout : !m_exchange.context)
        close();
    else if (m_phase == Phase::Connecting && m_waited > std::min(connectTimeout, m_exchange.timeout))
        fail(ErrorCode::Unreachable, "no connection within " + formatDuration(m_waited - passed));
    else if (m_phase == Phase::Sent && m_waited > m_exchange.timeout)
        fail(ErrorCode::NoReply, "no reply within " + formatDuration(m_exchange.timeout));
}

void HttpClientConnection::writeRequest()
{
    if (m_exchange.isStillWanted && !m_exchange.isStillWanted()) {
        fail(ErrorCode::Unreachable, "the call was withdrawn");
        return;
    }
    m_phase = Phase::Sent;
    m_socket->write(std::exchange(m_exchange.request, {}));
    m_socket->flush();
}

void HttpClientConnection::readReply()
{
    if (m_phase != Phase::Sent || !m_exchange.context) {
        close();
        return;
    }
    m_parser.append(m_socket->readAll());
    HttpParser::Message &reply = m_parser.message();
    const bool hadHead = reply.hasHead;
    Result<> parsed = m_parser.parse();
    if (parsed && !hadHead && reply.hasHead)
        parsed = m_parser.parse();
    if (!parsed) {
        fail(ErrorCode::Protocol, parsed.error().detail);
        return;
    }

    if (m_exchange.receive && reply.status == 200) {
        m_waited = 0ms;
        m_exchange.receive(std::exchange(reply.body, {}));
    } else if (std::max<qint64>(reply.body.size(), reply.declaredSize.value_or(0)) > m_exchange.largestReply) {
        fail(ErrorCode::TooLarge, u"the reply is larger than the limit of %1 bytes"_s.arg(m_exchange.largestReply));
        return;
    }
    if (reply.isComplete)
        complete();
}

void HttpClientConnection::onBroken()
{
    if (m_phase == Phase::Sent && m_socket->bytesAvailable() > 0)
        readReply();
    if (m_phase == Phase::Connecting) {
        const bool isTls = m_socket->error() == QAbstractSocket::SslHandshakeFailedError;
        fail(isTls ? ErrorCode::Untrusted : ErrorCode::Unreachable,
             isTls ? "TLS failed: " + m_socket->errorString() : m_socket->errorString().toLower());
    } else if (m_phase == Phase::Sent) {
        if (m_socket->error() == QAbstractSocket::RemoteHostClosedError)
            m_parser.endOfStream();
        if (m_parser.message().isComplete)
            complete();
        else
            fail(ErrorCode::NoReply, "the connection broke before the reply");
    } else {
        close();
    }
}

void HttpClientConnection::complete()
{
    HttpParser::Message reply = std::move(m_parser.message());
    const Exchange exchange = std::exchange(m_exchange, {});
    m_parser.startNextMessage();
    m_phase = Phase::Free;
    m_waited = 0ms;
    if (!reply.keepAlive || m_parser.hasUnparsedBytes() || m_socket->bytesToWrite() > 0)
        close();
    if (exchange.context)
        exchange.done(HttpResponse{reply.status, std::move(reply.headers), std::move(reply.body)});
}

void HttpClientConnection::fail(ErrorCode code, const QString &detail)
{
    // Queued, because a socket can fail inside the call that starts the exchange.
    const auto report = [exchange = std::exchange(m_exchange, {}), error = Error{code, m_server.toString(), detail}] {
        if (exchange.context)
            exchange.done(error);
    };
    QMetaObject::invokeMethod(parent(), report, Qt::QueuedConnection);
    close();
}

void HttpClientConnection::close()
{
    m_phase = Phase::Closed;
    m_socket->disconnect(this);
    m_socket->abort();
}

} // namespace carillon
