#pragma once

#include "clock.h"
#include "httpresponder.h"
#include "result.h"

#include <QSslConfiguration>
#include <QTcpServer>
#include <QTimer>

#include <list>

namespace carillon {

using HttpHandler = std::function<void(const HttpRequest &, const HttpResponder &)>;

/// The decision to read a request's body, and what to call with it.
struct HttpAcceptance
{
    qint64 largestBody = 0;
    HttpHandler handler;
};

/// Sees a request before its body is read, so that a stranger cannot make the server hold one.
/// A response refuses the request.
using HttpGate = std::function<std::variant<HttpAcceptance, HttpResponse>(const HttpRequest &head)>;

struct HttpLimits
{
    int connections = 2000; ///< One more closes the connection that has waited longest for its client.
    std::chrono::seconds idle = 90s;
    std::chrono::seconds head = 10s;
    std::chrono::seconds stall =
        30s; ///< For a body, plus a second for each 64 KiB; and for a client that does not read.
    qint64 bodiesAtOnce = qint64(256) << 20; ///< The bytes of all requests in progress. Small ones always get in.
};

struct ListenAddress
{
    QHostAddress host;
    quint16 port = 0;
    bool isSecure = false;

    /// "HOST:PORT", "[::1]:PORT" or ":PORT" for every interface.
    static Result<ListenAddress> parse(const QString &text);
    /// "http://HOST:PORT/", or with https
    QString url() const;
};

/// An HTTP/1.1 server on the thread that owns it.
class HttpServer : public QTcpServer
{

public:
    explicit HttpServer(HttpGate gate, const HttpLimits &limits = {});
    ~HttpServer() override;

    /// Connections from now on are TLS, with this certificate.
    void setTls(const QSslConfiguration &configuration) { m_tls = configuration; }
    /// Returns the address with the port that was really taken.
    Result<ListenAddress> listen(const ListenAddress &address);

private:
    void incomingConnection(qintptr descriptor) override;
    bool makeRoom();
    void tick();

    HttpGate m_gate;
    HttpLimits m_limits;
    std::list<HttpServerConnection *> m_connections;
    qint64 m_bodyBytes = 0;
    std::optional<QSslConfiguration> m_tls;
    QTimer m_ticker;
};

} // namespace carillon
