#include "executorclient.h"

#include "hessianrpc.h"
#include "logrequest.h"

#include <QUuid>

namespace carillon {

namespace {

constexpr int stockDialects = 3;

/// Spares most replies a second parsing.
bool mayBeRefusal(const HttpResponse &response)
{
    constexpr qsizetype longestRefusal = 10'000;
    return !response.body.startsWith(R"({"code":200)") && response.body.size() <= longestRefusal
        && !logChunkOf(response);
}

bool isHessian(const HttpResponse &response)
{
    return response.status == 200 && response.body.startsWith('C') && !logChunkOf(response);
}

} // namespace

ExecutorClient::ExecutorClient(const Endpoint &endpoint, const TlsTrust &trust, const Clock &clock)
    : m_client(QUrl(withScheme(endpoint.address)), trust)
    , m_clock(clock)
    , m_group(endpoint.groupName)
    , m_tokens(endpoint.tokens)
    , m_announcedDialect(endpoint.dialect)
    , m_dialect(endpoint.dialect)
{
    useToken(0);
}

void ExecutorClient::update(const Endpoint &endpoint)
{
    if (std::exchange(m_announcedDialect, endpoint.dialect) != endpoint.dialect)
        m_dialect = endpoint.dialect;
    if (std::exchange(m_tokens, endpoint.tokens) != endpoint.tokens)
        useToken(0);
}

void ExecutorClient::useToken(qsizetype index)
{
    m_tokenInUse = index;
    m_headers = wireHeaders(m_tokens.value(index), m_group);
}

void ExecutorClient::post(HttpCall call, const QObject *context, Callback<HttpResponse> done)
{
    const Dialect dialect = call.target.startsWith("carillon/") ? Dialect::Json : m_dialect;
    send(std::make_shared<Attempt>(Attempt{std::move(call), context, std::move(done), dialect}));
}

void ExecutorClient::send(const std::shared_ptr<Attempt> &attempt)
{
    attempt->token = m_tokenInUse;
    m_client.send(spoken(*attempt), attempt->context,
                  [this, attempt](Result<HttpResponse> response) { takeReply(attempt, std::move(response)); });
}

HttpCall ExecutorClient::spoken(const Attempt &attempt) const
{
    HttpCall call = attempt.call;
    if (attempt.dialect == Dialect::Hessian) {
        const QString id = QUuid::createUuid().toString(QUuid::WithoutBraces);
        call.body = hessianRequestOf({id, m_tokens.value(m_tokenInUse), call.target, call.body}, m_clock.now());
        call.target.clear();
        return call;
    }
    call.headers = m_headers;
    if (attempt.dialect == Dialect::Json35 && call.target == "run")
        call.target = "trigger";
    return call;
}

void ExecutorClient::takeReply(const std::shared_ptr<Attempt> &attempt, Result<HttpResponse> response)
{
    const bool isInHessian = response && isHessian(*response);
    const bool isMisunderstood = response && isInHessian != (attempt->dialect == Dialect::Hessian);
    if (isInHessian)
        response = fromHessianResponse(response->body);

    const Result<Envelope> reply = response && mayBeRefusal(*response) ? Envelope::of(response) : Envelope();
    if (reply && !reply->isSuccess() && isMisunderstood && attempt->dialectsTried++ < stockDialects) {
        attempt->dialect = isInHessian ? Dialect::Hessian : Dialect::Json;
        send(attempt);
    } else if (reply && !reply->isSuccess() && amend(*attempt, *reply)) {
        send(attempt);
    } else {
        if (response && reply && !reply->isTurnedAway() && attempt->dialectsTried > 1)
            m_dialect = attempt->dialect;
        attempt->done(std::move(response));
    }
}

bool ExecutorClient::amend(Attempt &attempt, const Envelope &refusal)
{
    if (refusal.isWrongToken() && attempt.tokensTried++ < m_tokens.size()) {
        useToken((attempt.token + 1) % m_tokens.size());
        return true;
    }
    if (attempt.call.target != "run")
        return false;
    if (refusal.isUnknownPath() && attempt.dialectsTried++ < stockDialects) {
        attempt.dialect = attempt.dialect == Dialect::Json ? Dialect::Json35 : Dialect::Json;
        return true;
    }
    return renameRefusedScriptType(attempt.call.body, refusal.message);
}

} // namespace carillon
