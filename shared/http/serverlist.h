#pragma once

#include "httpclient.h"

namespace carillon {

/// Reads a comma list of base URLs. One without a scheme is taken as http://.
Result<QList<QUrl>> parseServerList(const QString &text);

/// Servers that can stand in for each other. Calls go to the one that last worked.
class ServerList : public QObject
{
public:
    /// Whether, after this outcome, the same call should go to the next server.
    using TriesNext = std::function<bool(const Result<HttpResponse> &)>;

    ServerList(const QList<QUrl> &urls, const TlsTrust &trust);

    const QUrl &current() const { return m_clients[m_current]->base(); }
    void moveOn() { m_current = (m_current + 1) % m_clients.size(); }

    /// Tries each server at most once, and gives `done` the last outcome.
    void send(const HttpCall &call, const TriesNext &triesNext, const QObject *context, Callback<HttpResponse> done);

private:
    void sendFrom(size_t first, size_t tried, const HttpCall &call, const TriesNext &triesNext, const QObject *context,
                  Callback<HttpResponse> done);

    std::vector<HttpClient *> m_clients;
    size_t m_current = 0;
};

} // namespace carillon
