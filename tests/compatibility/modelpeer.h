#pragma once

#include "httpserver.h"

#include <QJsonObject>

namespace carillon {

/// The server of an XXL-JOB program that a test plays. It has none of Carillon's wire code in it.
class ModelPeer
{
public:
    struct Call
    {
        QByteArray path;
        HttpHeaders headers;
        QJsonValue body;
    };
    using Answer = std::function<QJsonValue(const Call &)>;

    /// An undefined answer is an HTTP 404.
    explicit ModelPeer(Answer answer = [](const Call &) { return QJsonObject{{"code", 200}}; });

    /// The bodies of the calls to this path.
    QList<QJsonValue> received(const QByteArray &path) const;

    QString address;
    QList<Call> calls;

private:
    void serve(const HttpRequest &request, const HttpResponder &responder);

    Answer m_answer;
    HttpServer m_server;
};

QJsonValue jsonOf(const QByteArray &text);
/// Ends the test unless the reply is JSON with the status 200.
QJsonValue postJson(const QString &url, const QByteArray &path, const HttpHeaders &headers, const QJsonValue &body);
QJsonObject registrationOf(const QString &group, const QString &address);

} // namespace carillon
