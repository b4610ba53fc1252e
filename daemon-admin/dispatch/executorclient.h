#pragma once

#include "httpclient.h"
#include "orders.h"

namespace carillon {

/// Posts to one executor in the dialect that it speaks, with the token that it takes. Callers speak JSON, and start a
/// run with `run`.
///
/// A call that is refused for its token or its dialect did nothing, so it is repeated in the next way.
class ExecutorClient : public QObject
{
public:
    ExecutorClient(const Endpoint &endpoint, const TlsTrust &trust, const Clock &clock);

    void update(const Endpoint &endpoint);
    void post(HttpCall call, const QObject *context, Callback<HttpResponse> done);
    /// The one that it last understood.
    Dialect dialect() const { return m_dialect; }

private:
    struct Attempt
    {
        HttpCall call;
        const QObject *context = nullptr;
        Callback<HttpResponse> done;
        Dialect dialect = Dialect::Json;
        qsizetype token = 0;
        qsizetype tokensTried = 1;
        int dialectsTried = 1;
    };

    void send(const std::shared_ptr<Attempt> &attempt);
    HttpCall spoken(const Attempt &attempt) const;
    void takeReply(const std::shared_ptr<Attempt> &attempt, Result<HttpResponse> response);
    /// Whether there is another way to try.
    bool amend(Attempt &attempt, const Envelope &refusal);
    void useToken(qsizetype index);

    HttpClient m_client;
    const Clock &m_clock;
    QString m_group;
    QByteArrayList m_tokens;
    qsizetype m_tokenInUse = 0;
    HttpHeaders m_headers;
    Dialect m_announcedDialect;
    Dialect m_dialect;
};

} // namespace carillon
