#include "stockexecutor.h"

#include <QJsonDocument>

namespace carillon {

StockExecutor::StockExecutor(const Deployment &deployment, const QByteArray &adminPrefix)
    : m_deployment(deployment)
    , m_adminPrefix(adminPrefix)
    , m_server(
          [this](const HttpRequest &) { return HttpAcceptance{5 << 20, std::bind_front(&StockExecutor::serve, this)}; })
{
    address = must(m_server.listen({QHostAddress::LocalHost})).url();
}

QJsonObject StockExecutor::post(const QByteArray &endpoint, const QByteArray &body, const QString &presented) const
{
    const HttpResponse response = m_deployment.request({.target = m_adminPrefix + "api/" + endpoint,
                                                        .headers = {{"XXL-JOB-ACCESS-TOKEN", presented.toLatin1()}},
                                                        .body = body});
    if (response.status != 200 || headerValue(response.headers, "Content-Type") != "application/json")
        abandon("a stock executor would take this for a transport error: " + QString::fromUtf8(response.body));
    return QJsonDocument::fromJson(response.body).object();
}

QByteArray StockExecutor::registration(const QString &group) const
{
    return QJsonDocument({{"registryGroup", "EXECUTOR"}, {"registryKey", group}, {"registryValue", address}}).toJson();
}

void StockExecutor::join(const QString &group) const
{
    if (post("registry", registration(group))["code"] != 200)
        abandon("the admin refused the registration");
}

void StockExecutor::serve(const HttpRequest &request, const HttpResponder &responder)
{
    paths.append(request.path);
    tokensSeen.insert(headerValue(request.headers, "XXL-JOB-ACCESS-TOKEN"));
    if (isSilent)
        return;
    const QJsonObject body = QJsonDocument::fromJson(request.body).object();
    QJsonObject reply{{"code", 200}};
    if (headerValue(request.headers, "XXL-JOB-ACCESS-TOKEN") != token.toLatin1())
        reply = {{"code", 500}, {"msg", "wrong token"}};
    else if (request.path == "/run")
        triggers.append(body);
    else if (request.path == "/log")
        reply["content"] = readLog(body["fromLineNum"].toInt());
    else if (request.path == "/idleBeat" ? isBusy : request.path != "/beat" && request.path != "/kill")
        reply["code"] = 500;
    responder.send({200, {{"content-type", "text/html;charset=UTF-8"}}, QJsonDocument(reply).toJson()});
}

/// Like the original, it counts and ends a last line that is unfinished.
QJsonObject StockExecutor::readLog(int firstLine) const
{
    QByteArrayList lines = log.split('\n');
    if (lines.last().isEmpty())
        lines.removeLast();
    QByteArray content;
    for (const QByteArray &line : lines.mid(firstLine - 1))
        content += line + '\n';
    return {{"fromLineNum", firstLine},
            {"toLineNum", lines.size()},
            {"logContent", QString::fromUtf8(content)},
            {"isEnd", false}};
}

} // namespace carillon
