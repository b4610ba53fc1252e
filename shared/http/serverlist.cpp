#include "serverlist.h"

#include "text.h"

namespace carillon {

Result<QList<QUrl>> parseServerList(const QString &text)
{
    QList<QUrl> urls;
    for (const QString &item : text.split(u',')) {
        const QString address = item.trimmed();
        const QUrl url(address.contains("://"_L1) ? address : "http://" + address, QUrl::StrictMode);
        if (!url.isValid() || url.host().isEmpty() || (url.scheme() != "http" && url.scheme() != "https"))
            return Error::invalid(
                Problem::tr("%1 is not an address such as %2").arg(quoted(address), u"http://127.0.0.1:8080"));
        urls.append(url);
    }
    return urls;
}

ServerList::ServerList(const QList<QUrl> &urls, const TlsTrust &trust)
{
    for (const QUrl &url : urls)
        m_clients.push_back(new HttpClient(url, trust, this));
}

void ServerList::send(const HttpCall &call, const TriesNext &triesNext, const QObject *context,
                      Callback<HttpResponse> done)
{
    sendFrom(m_current, 0, call, triesNext, context, std::move(done));
}

void ServerList::sendFrom(size_t first, size_t tried, const HttpCall &call, const TriesNext &triesNext,
                          const QObject *context, Callback<HttpResponse> done)
{
    m_clients[(first + tried) % m_clients.size()]->send(
        call, context, [=, this, done = std::move(done)](Result<HttpResponse> response) {
            const bool hasFailed = triesNext(response);
            m_current = (first + tried + (hasFailed ? 1 : 0)) % m_clients.size();
            if (hasFailed && tried + 1 < m_clients.size())
                sendFrom(first, tried + 1, call, triesNext, context, done);
            else
                done(std::move(response));
        });
}

} // namespace carillon
