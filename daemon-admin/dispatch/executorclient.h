#pragma once

#include "httpclient.h"
#include "orders.h"

namespace carillon {

/// Posts to one executor with the token that it takes.
class ExecutorClient : public QObject
{
public:
    ExecutorClient(const Endpoint &endpoint, const TlsTrust &trust);

    void setTokens(const QByteArrayList &tokens);

    /// A call that is refused for its token did nothing, so it is repeated with the next one.
    void post(HttpCall call, const QObject *context, Callback<HttpResponse> done);

private:
    void attempt(HttpCall call, qsizetype triesLeft, const QObject *context, Callback<HttpResponse> done);

    HttpClient m_client;
    QString m_group;
    QByteArrayList m_tokens;
    qsizetype m_tokenInUse = 0;
    HttpHeaders m_headers;
};

} // namespace carillon
