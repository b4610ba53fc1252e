#include "executorclient.h"

namespace carillon {

namespace {

bool refusesToken(const Result<HttpResponse> &response)
{
    constexpr qsizetype longestRefusal = 1000;
    if (!response || response->body.size() > longestRefusal || logChunkOf(*response))
        return false;
    const Result<Envelope> reply = Envelope::of(response);
    return reply && reply->isWrongToken();
}

} // namespace

ExecutorClient::ExecutorClient(const Endpoint &endpoint, const TlsTrust &trust)
    : m_client(QUrl(endpoint.address), trust)
    , m_group(endpoint.groupName)
{
    setTokens(endpoint.tokens);
}

void ExecutorClient::setTokens(const QByteArrayList &tokens)
{
    if (tokens == m_tokens && !m_headers.isEmpty())
        return;
    m_tokens = tokens;
    m_tokenInUse = 0;
    m_headers = wireHeaders(m_tokens.value(0), m_group);
}

void ExecutorClient::post(HttpCall call, const QObject *context, Callback<HttpResponse> done)
{
    attempt(std::move(call), m_tokens.size(), context, std::move(done));
}

void ExecutorClient::attempt(HttpCall call, qsizetype triesLeft, const QObject *context, Callback<HttpResponse> done)
{
    call.headers = m_headers;
    if (triesLeft <= 1) {
        m_client.send(std::move(call), context, std::move(done));
        return;
    }
    m_client.send(call, context,
                  [=, this, tried = m_tokenInUse, done = std::move(done)](Result<HttpResponse> response) {
                      if (!refusesToken(response) || m_tokens.isEmpty()) {
                          done(std::move(response));
                          return;
                      }
                      m_tokenInUse = (tried + 1) % m_tokens.size();
                      m_headers = wireHeaders(m_tokens[m_tokenInUse], m_group);
                      attempt(call, triesLeft - 1, context, done);
                  });
}

} // namespace carillon
