#pragma once

#include "httpparser.h"
#include "httpserver.h"

#include <QTcpSocket>

namespace carillon {

/// One client of an HttpServer. Serves one request at a time, and deletes itself when closed.
class HttpServerConnection : public QObject
{
    Q_OBJECT

public:
    /// `bodyBytes` is the total over the server's connections.
    HttpServerConnection(QTcpSocket *socket, const HttpGate &gate, const HttpLimits &limits, qint64 &bodyBytes,
                         QObject *parent);
    ~HttpServerConnection() override;

    /// Called once a second: timeouts are counted, which is cheaper than a timer for each request.
    void tick();
    /// How long the client has been the one to act; negative while it is the server's turn.
    std::chrono::seconds timeWaited() const;
    void abort();

    QObject *currentExchange() const { return m_exchange; }
    void respond(const HttpResponse &response);
    HttpStream *startStream(const HttpHeaders &headers);
    void writeToStream(const QByteArray &bytes);
    void endStream();
    qint64 backlog() const;

signals:
    void closed();

private:
    enum class Phase { Idle, Head, Body, Handling, Streaming, Writing, Closing, Closed };

    void enter(Phase phase);
    std::chrono::seconds patience() const;
    void readRequests();
    bool advance();
    void admit();
    bool holdBody(qint64 size);
    void dispatch();
    void refuse(const HttpResponse &response);
    void refuseAsTooLarge();
    void writeResponse(const HttpResponse &response);
    void writeHead(int status, const HttpHeaders &headers, const QByteArray &rest);
    void endExchange();
    void onBytesWritten();

    QTcpSocket *m_socket;
    const HttpGate &m_gate;
    const HttpLimits &m_limits;
    qint64 &m_allBodyBytes;
    qint64 m_ownBodyBytes = 0;
    HttpParser m_parser{HttpParser::Kind::Requests};
    HttpRequest m_request;
    HttpAcceptance m_acceptance;
    QObject *m_exchange = nullptr;
    QPointer<HttpStream> m_stream;
    Phase m_phase = Phase::Head;
    std::chrono::seconds m_waited{};
    bool m_keepAlive = false;
    bool m_isReading = false;
};

} // namespace carillon
