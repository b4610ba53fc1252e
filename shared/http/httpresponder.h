#pragma once

#include "httpmessage.h"

#include <QPointer>

namespace carillon {

class HttpServerConnection;

/// A response body that is written bit by bit. It is deleted when the client leaves, and soon after `end()`.
class HttpStream : public QObject
{
    Q_OBJECT

public:
    explicit HttpStream(HttpServerConnection &connection);

    void write(const QByteArray &bytes);
    /// Bytes written that the client has not taken yet.
    qint64 backlog() const;
    void end();
    /// Drops what has not been sent, and closes.
    void abort();

signals:
    void drained();

private:
    HttpServerConnection &m_connection;
    bool m_hasEnded = false;
};

/// The right to answer one request, now or later, on the server's thread. Does nothing once the client has left.
class HttpResponder
{
public:
    explicit HttpResponder(HttpServerConnection *connection);
    /// For a request that came by other means, and lasts as long as `exchange`. It cannot stream.
    HttpResponder(QObject *exchange, std::function<void(const HttpResponse &)> reply);

    void send(const HttpResponse &response) const;
    /// Null if the client has left.
    HttpStream *startStream(const HttpHeaders &headers) const;
    /// Lives until the request is answered or the client leaves: the parent for work on its behalf. Null after that.
    QObject *lifetime() const;

private:
    QPointer<QObject> m_lifetime;
    HttpServerConnection *m_connection = nullptr;
    std::function<void(const HttpResponse &)> m_reply;
};

} // namespace carillon
