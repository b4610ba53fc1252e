#include "httpresponder.h"

#include "httpserverconnection.h"

namespace carillon {

HttpStream::HttpStream(HttpServerConnection &connection) : QObject(&connection), m_connection(connection) {}

void HttpStream::write(const QByteArray &bytes)
{
    if (!m_hasEnded && !bytes.isEmpty())
        m_connection.writeToStream(bytes);
}

qint64 HttpStream::backlog() const
{
    return m_connection.backlog();
}

void HttpStream::end()
{
    if (!std::exchange(m_hasEnded, true))
        m_connection.endStream();
}

void HttpStream::abort()
{
    m_connection.abort();
}

HttpResponder::HttpResponder(HttpServerConnection *connection)
    : m_lifetime(connection->currentExchange())
    , m_connection(connection)
{}

HttpResponder::HttpResponder(QObject *exchange, std::function<void(const HttpResponse &)> reply)
    : m_lifetime(exchange)
    , m_reply(std::move(reply))
{}

void HttpResponder::send(const HttpResponse &response) const
{
    if (!lifetime())
        return;
    if (m_connection)
        m_connection->respond(response);
    else
        m_reply(response);
}

HttpStream *HttpResponder::startStream(const HttpHeaders &headers) const
{
    return lifetime() && m_connection ? m_connection->startStream(headers) : nullptr;
}

QObject *HttpResponder::lifetime() const
{
    // The connection owns the exchange, so it is alive if the exchange is.
    return m_lifetime && (!m_connection || m_connection->currentExchange() == m_lifetime) ? m_lifetime.data() : nullptr;
}

} // namespace carillon
