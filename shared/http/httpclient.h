#pragma once

#include "clock.h"
#include "httpmessage.h"
#include "tlstrust.h"

#include <QTimer>
#include <QUrl>

#include <vector>

namespace carillon {

class HttpClientConnection;

struct HttpCall
{
    QByteArray method = "POST";
    QByteArray target; ///< Below the client's base URL, with no leading slash.
    HttpHeaders headers;
    QByteArray body;
    /// For the whole exchange; with `receive`, for each silence.
    Duration timeout = 5s;
    qint64 largestReply = qint64(1) << 20;
    /// If set, gets the body of a 200 reply as it arrives.
    std::function<void(const QByteArray &)> receive;
    /// If set, asked at the last moment before the request is written. A no fails the call as unsent.
    std::function<bool()> isStillWanted;
};

/// Calls one server over kept-alive connections, one call at a time on each. Callers bound how many they start.
///
/// It never sends a request twice and follows no redirect. Unless `Error::provesUnsent`, the server may have acted.
///  A callback that is done with the client must use `deleteLater`.
class HttpClient : public QObject
{
    Q_OBJECT

public:
    HttpClient(const QUrl &base, const TlsTrust &trust, QObject *parent = nullptr);

    const QUrl &base() const { return m_base; }

    /// `done` is called later, never from within this call. The call is dropped when `context` is deleted.
    void send(HttpCall call, const QObject *context, Callback<HttpResponse> done);

private:
    HttpClientConnection &freeConnection();
    void tick();

    QUrl m_base;
    TlsTrust m_trust;
    QByteArray m_basePath;
    QByteArray m_hostLine;
    std::vector<HttpClientConnection *> m_connections;
    QTimer m_ticker{this};
};

} // namespace carillon
