#include "modelpeer.h"

#include "deployment.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace carillon {

namespace {

QByteArray textOf(const QJsonValue &json)
{
    return QJsonDocument(QJsonArray{json}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

} // namespace

ModelPeer::ModelPeer(Answer answer)
    : m_answer(std::move(answer))
    , m_server(
          [this](const HttpRequest &) { return HttpAcceptance{5 << 20, std::bind_front(&ModelPeer::serve, this)}; })
{
    address = must(m_server.listen({QHostAddress::LocalHost})).url();
}

QList<QJsonValue> ModelPeer::received(const QByteArray &path) const
{
    QList<QJsonValue> bodies;
    for (const Call &call : calls) {
        if (call.path == path)
            bodies.append(call.body);
    }
    return bodies;
}

void ModelPeer::serve(const HttpRequest &request, const HttpResponder &responder)
{
    calls.append({request.path, request.headers, jsonOf(request.body)});
    const QJsonValue answer = m_answer(calls.last());
    if (answer.isUndefined())
        responder.send(HttpResponse::text(404, "404 page not found"));
    else
        responder.send({200, {{"Content-Type", "text/html"}}, textOf(answer)});
}

QJsonValue jsonOf(const QByteArray &text)
{
    return QJsonDocument::fromJson('[' + text + ']')[0];
}

QJsonValue postJson(const QString &url, const QByteArray &path, const HttpHeaders &headers, const QJsonValue &body)
{
    const HttpResponse response = must(callServer(url, {.target = path, .headers = headers, .body = textOf(body)}));
    if (response.status != 200 || headerValue(response.headers, "Content-Type") != "application/json")
        abandon("a stock program would take this for a transport error: " + QString::fromUtf8(response.body));
    return jsonOf(response.body);
}

QJsonObject registrationOf(const QString &group, const QString &address)
{
    return {{"registryGroup", "EXECUTOR"}, {"registryKey", group}, {"registryValue", address}};
}

} // namespace carillon
