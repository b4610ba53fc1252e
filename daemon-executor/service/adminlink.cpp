#include "adminlink.h"

#include "envelope.h"

#include <QLoggingCategory>

namespace carillon {

namespace {

Q_LOGGING_CATEGORY(linkLog, "carillon.admins", QtInfoMsg)

constexpr Duration callTimeout = 10s;

/// Empty on success.
QString problemOf(const Result<HttpResponse> &response)
{
    const Result<Envelope> reply = Envelope::of(response);
    if (!reply)
        return reply.error().text();
    return reply->isSuccess() ? QString() : "refused: " + printable(reply->message);
}

} // namespace

AdminLink::AdminLink(const QList<QUrl> &admins, const TlsTrust &trust, const QByteArray &token, const QString &group)
    : m_admins(admins, trust)
    , m_headers(wireHeaders(token, group))
{}

void AdminLink::post(const QByteArray &path, const QByteArray &body, const QObject *context,
                     const std::function<void(bool)> &done)
{
    const auto hasFailed = [](const Result<HttpResponse> &response) { return !problemOf(response).isEmpty(); };
    m_admins.send({.target = path, .headers = m_headers, .body = body, .timeout = callTimeout}, hasFailed, context,
                  [this, done](const Result<HttpResponse> &response) {
                      const QString problem = problemOf(response);
                      if (std::exchange(m_lastProblem, problem) != problem && !problem.isEmpty())
                          qCWarning(linkLog).noquote() << "no admin takes this executor's calls:" << problem;
                      done(problem.isEmpty());
                  });
}

} // namespace carillon
