#include "httpclient.h"

#include "httpclientconnection.h"

namespace carillon {

namespace {

constexpr Duration tickLength = 250ms;

} // namespace

HttpClient::HttpClient(const QUrl &base, const TlsTrust &trust, QObject *parent)
    : QObject(parent)
    , m_base(base)
    , m_trust(trust)
    , m_basePath(base.path(QUrl::FullyEncoded).toLatin1())
    , m_hostLine("Host: " + base.adjusted(QUrl::RemoveUserInfo).authority(QUrl::FullyEncoded).toLatin1() + "\r\n")
{
    if (!m_basePath.endsWith('/'))
        m_basePath += '/';
    m_ticker.setInterval(tickLength);
    connect(&m_ticker, &QTimer::timeout, this, &HttpClient::tick);
}

void HttpClient::send(HttpCall call, const QObject *context, Callback<HttpResponse> done)
{
    QByteArray request;
    request.reserve(call.body.size() + 512);
    request.append(call.method).append(' ').append(m_basePath).append(call.target).append(" HTTP/1.1\r\n");
    request.append(m_hostLine);
    appendHeaders(request, call.headers);
    if (call.method != "GET")
        request.append("Content-Length: ").append(QByteArray::number(call.body.size())).append("\r\n");
    request.append("\r\n").append(call.body);

    freeConnection().start({request, call.timeout, call.largestReply, std::move(call.receive), context, std::move(done),
                            std::move(call.isStillWanted)});
    if (!m_ticker.isActive())
        m_ticker.start();
}

HttpClientConnection &HttpClient::freeConnection()
{
    // The first free one, so that the others stay idle and close.
    const auto free = std::ranges::find_if(m_connections, &HttpClientConnection::isFree);
    return free != m_connections.end() ? **free
                                       : *m_connections.emplace_back(new HttpClientConnection(m_base, m_trust, this));
}

void HttpClient::tick()
{
    for (HttpClientConnection *connection : m_connections) {
        connection->tick(tickLength);
        if (connection->isClosed())
            connection->deleteLater();
    }
    std::erase_if(m_connections, std::mem_fn(&HttpClientConnection::isClosed));
    if (m_connections.empty())
        m_ticker.stop();
}

} // namespace carillon
