#include "httpserverconnection.h"

#include <QScopedValueRollback>
#include <QSslSocket>

namespace carillon {

namespace {

constexpr qint64 readBufferSize = qint64(256) * 1024;
constexpr qint64 smallBody = qint64(64) * 1024;
constexpr qint64 slowestBodyRate = qint64(64) * 1024;
/// Closing on unread input resets the connection, and the client would lose the refusal.
constexpr std::chrono::seconds lingerTime = 5s;

} // namespace

HttpServerConnection::HttpServerConnection(QTcpSocket *socket, const HttpGate &gate, const HttpLimits &limits,
                                           qint64 &bodyBytes, QObject *parent)
    : QObject(parent)
    , m_socket(socket)
    , m_gate(gate)
    , m_limits(limits)
    , m_allBodyBytes(bodyBytes)
{
    m_socket->setParent(this);
    m_socket->setReadBufferSize(readBufferSize);
    m_socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    connect(m_socket, &QTcpSocket::readyRead, this, &HttpServerConnection::readRequests);
    if (const auto *secure = qobject_cast<QSslSocket *>(m_socket))
        connect(secure, &QSslSocket::encryptedBytesWritten, this, &HttpServerConnection::onBytesWritten);
    else
        connect(m_socket, &QTcpSocket::bytesWritten, this, &HttpServerConnection::onBytesWritten);
    connect(m_socket, &QTcpSocket::disconnected, this, &HttpServerConnection::abort);
}

HttpServerConnection::~HttpServerConnection()
{
    m_phase = Phase::Closed;
    m_socket->disconnect(this);
    delete m_stream;
    delete std::exchange(m_exchange, nullptr);
}

void HttpServerConnection::tick()
{
    if (timeWaited() >= 0s && ++m_waited > patience())
        abort();
}

std::chrono::seconds HttpServerConnection::timeWaited() const
{
    const bool isOurTurn = m_phase == Phase::Handling || (m_phase == Phase::Streaming && backlog() == 0);
    return isOurTurn ? -1s : m_waited;
}

std::chrono::seconds HttpServerConnection::patience() const
{
    switch (m_phase) {
    case Phase::Idle:
        return m_limits.idle;
    case Phase::Head:
        return m_limits.head;
    case Phase::Body:
        return m_limits.stall + std::chrono::seconds(m_parser.message().body.size() / slowestBodyRate);
    case Phase::Closing:
        return lingerTime;
    default:
        return m_limits.stall;
    }
}

void HttpServerConnection::abort()
{
    if (std::exchange(m_phase, Phase::Closed) == Phase::Closed)
        return;
    endExchange();
    m_socket->abort();
    emit closed();
    deleteLater();
}

void HttpServerConnection::enter(Phase phase)
{
    if (m_phase != Phase::Closed)
        m_phase = phase;
    m_waited = 0s;
}

void HttpServerConnection::readRequests()
{
    if (m_isReading)
        return;
    const QScopedValueRollback reading(m_isReading, true);
    while (m_phase <= Phase::Body && advance()) {
    }
    if (m_phase == Phase::Closing)
        m_socket->skip(m_socket->bytesAvailable());
}

/// Takes one step through a request. False if that needs more bytes.
bool HttpServerConnection::advance()
{
    if (m_socket->bytesAvailable() > 0 && (m_phase != Phase::Idle || !m_parser.hasUnparsedBytes()))
        m_parser.append(m_socket->readAll());
    if (m_phase == Phase::Idle && !m_parser.hasUnparsedBytes())
        return false;
    if (m_phase == Phase::Idle)
        enter(Phase::Head);

    const HttpParser::Message &message = m_parser.message();
    if (const Result<> parsed = m_parser.parse(); !parsed)
        refuse(HttpResponse::text(parsed.error().code == ErrorCode::TooLarge ? 431 : 400, parsed.error().detail));
    else if (m_phase == Phase::Head && message.hasHead)
        admit();
    else if (m_phase == Phase::Body && message.body.size() > m_acceptance.largestBody)
        refuseAsTooLarge();
    else if (!holdBody(message.body.size()))
        refuse(HttpResponse::text(503, "the server is holding too many large requests; try again"));
    else if (message.isComplete)
        dispatch();
    else
        return m_socket->bytesAvailable() > 0;
    return true;
}

void HttpServerConnection::admit()
{
    HttpParser::Message &message = m_parser.message();
    const qsizetype question = message.target.indexOf('?');
    m_request = {message.method,
                 question < 0 ? message.target : message.target.first(question),
                 question < 0 ? QByteArray() : message.target.sliced(question + 1),
                 std::move(message.headers),
                 {},
                 m_socket->peerAddress()};
    m_keepAlive = message.keepAlive;

    auto decision = m_gate(m_request);
    if (const auto *refusal = std::get_if<HttpResponse>(&decision)) {
        refuse(*refusal);
        return;
    }
    m_acceptance = std::get<HttpAcceptance>(std::move(decision));
    if (message.declaredSize.value_or(0) > m_acceptance.largestBody) {
        refuseAsTooLarge();
        return;
    }
    if (headerValue(m_request.headers, "Expect").compare("100-continue", Qt::CaseInsensitive) == 0)
        m_socket->write("HTTP/1.1 100 Continue\r\n\r\n");
    enter(Phase::Body);
}

/// False if there is no room for it.
bool HttpServerConnection::holdBody(qint64 size)
{
    m_allBodyBytes += size - std::exchange(m_ownBodyBytes, size);
    return size <= smallBody || m_allBodyBytes <= m_limits.bodiesAtOnce;
}

void HttpServerConnection::dispatch()
{
    m_request.body = std::move(m_parser.message().body);
    m_parser.startNextMessage();
    m_exchange = new QObject(this);
    enter(Phase::Handling);
    std::exchange(m_acceptance, {}).handler(m_request, HttpResponder(this));
    m_request.body.clear();
}

void HttpServerConnection::refuse(const HttpResponse &response)
{
    m_keepAlive = false;
    m_parser.startNextMessage();
    endExchange();
    enter(Phase::Closing);
    writeResponse(response);
}

void HttpServerConnection::refuseAsTooLarge()
{
    refuse(
        HttpResponse::text(413, u"the request is larger than the limit of %1 bytes"_s.arg(m_acceptance.largestBody)));
}

void HttpServerConnection::respond(const HttpResponse &response)
{
    endExchange();
    enter(Phase::Writing);
    writeResponse(response);
}

void HttpServerConnection::writeResponse(const HttpResponse &response)
{
    const QByteArray body = m_request.method == "HEAD" ? QByteArray() : response.body;
    writeHead(response.status, response.headers,
              "Content-Length: " + QByteArray::number(response.body.size()) + "\r\n\r\n" + body);
}

void HttpServerConnection::writeHead(int status, const HttpHeaders &headers, const QByteArray &rest)
{
    QByteArray head = "HTTP/1.1 " + QByteArray::number(status) + ' ' + reasonPhrase(status) + "\r\n";
    appendHeaders(head, headers);
    head += m_keepAlive ? "Connection: keep-alive\r\n" : "Connection: close\r\n";
    m_socket->write(head + rest);
    m_socket->flush();
}

HttpStream *HttpServerConnection::startStream(const HttpHeaders &headers)
{
    endExchange();
    enter(Phase::Streaming);
    // The stream ends with the connection, which clients of HTTP/1.0, such as some proxies, also understand.
    m_keepAlive = false;
    m_stream = new HttpStream(*this);
    writeHead(200, headers, "\r\n");
    return m_stream;
}

void HttpServerConnection::writeToStream(const QByteArray &bytes)
{
    if (m_phase == Phase::Streaming)
        m_socket->write(bytes);
}

void HttpServerConnection::endStream()
{
    enter(Phase::Writing);
    if (backlog() == 0)
        onBytesWritten();
}

qint64 HttpServerConnection::backlog() const
{
    const auto *secure = qobject_cast<QSslSocket *>(m_socket);
    return m_socket->bytesToWrite() + (secure ? secure->encryptedBytesToWrite() : 0);
}

void HttpServerConnection::endExchange()
{
    holdBody(0);
    if (m_exchange)
        std::exchange(m_exchange, nullptr)->deleteLater();
}

void HttpServerConnection::onBytesWritten()
{
    if (m_phase == Phase::Streaming || m_phase == Phase::Writing)
        m_waited = 0s;
    if (backlog() > 0)
        return;
    if (m_phase == Phase::Streaming && m_stream) {
        emit m_stream->drained();
    } else if (m_phase == Phase::Writing && !m_keepAlive) {
        m_socket->disconnectFromHost();
    } else if (m_phase == Phase::Writing) {
        enter(Phase::Idle);
        // Queued, because whoever is responding does not expect the next request to start under it.
        if (m_parser.hasUnparsedBytes() || m_socket->bytesAvailable() > 0)
            QMetaObject::invokeMethod(this, &HttpServerConnection::readRequests, Qt::QueuedConnection);
    }
}

} // namespace carillon
