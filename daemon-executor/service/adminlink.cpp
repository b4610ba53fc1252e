#include "adminlink.h"

#include <QLoggingCategory>

namespace carillon {

namespace {

Q_LOGGING_CATEGORY(linkLog, "carillon.admins", QtInfoMsg)

constexpr Duration callTimeout = 10s;

/// Empty on success.
QString problemOf(const Result<Envelope> &reply)
{
    if (!reply)
        return reply.error().text();
    return reply->isSuccess() ? QString() : "refused: " + printable(reply->message);
}

} // namespace

AdminLink::AdminLink(const QList<QUrl> &admins, const TlsTrust &trust, const QByteArray &token, const QString &group)
    : m_admins(admins, trust)
    , m_headers(wireHeaders(token, group))
{}

void AdminLink::post(const QByteArray &path, const QByteArray &body, const QObject *context, const Done &done)
{
    send(path, body, context, [this, done](const Result<Envelope> &reply) { conclude(reply, done); });
}

void AdminLink::postResults(const QByteArray &list, const QObject *context, const Done &done)
{
    const auto sendAs = [=, this](bool isWrapped, const Callback<Envelope> &then) {
        send("api/callback", isWrapped ? R"({"callbackList":)" + list + '}' : list, context, then);
    };
    sendAs(m_wrapsResults, [=, this](const Result<Envelope> &first) {
        if (!first || first->isSuccess() || first->isWrongToken()) {
            conclude(first, done);
            return;
        }
        // An admin cannot parse the form that it does not take, so it has stored nothing.
        sendAs(!m_wrapsResults, [=, this](const Result<Envelope> &second) {
            const bool isTaken = second && second->isSuccess();
            m_wrapsResults ^= isTaken;
            conclude(isTaken ? second : first, done);
        });
    });
}

void AdminLink::send(const QByteArray &path, const QByteArray &body, const QObject *context,
                     const Callback<Envelope> &done)
{
    const auto hasFailed = [](const Result<HttpResponse> &response) {
        return !problemOf(Envelope::of(response)).isEmpty();
    };
    m_admins.send({.target = path, .headers = m_headers, .body = body, .timeout = callTimeout}, hasFailed, context,
                  [done](const Result<HttpResponse> &response) { done(Envelope::of(response)); });
}

void AdminLink::conclude(const Result<Envelope> &reply, const Done &done)
{
    const QString problem = problemOf(reply);
    if (std::exchange(m_lastProblem, problem) != problem && !problem.isEmpty())
        qCWarning(linkLog).noquote() << "no admin takes this executor's calls:" << problem;
    done(problem.isEmpty());
}

} // namespace carillon
