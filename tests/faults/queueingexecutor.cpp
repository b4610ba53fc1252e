#include "queueingexecutor.h"

#include "deployment.h"
#include "testing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace carillon {

QueueingExecutor::QueueingExecutor(const QString &admins, const QString &group, Witnessed &witnessed)
    : m_group(group)
    , m_witnessed(witnessed)
    , m_admins(must(parseServerList(admins)), {})
    , m_server([this](const HttpRequest &) {
        return HttpAcceptance{5 << 20, [this](const HttpRequest &request, const HttpResponder &responder) {
                                  const QJsonObject body = QJsonDocument::fromJson(request.body).object();
                                  responder.send(
                                      HttpResponse::json(QJsonDocument(answer(request.path, body)).toJson()));
                              }};
    })
{
    m_wiretap.emplace(must(m_server.listen({QHostAddress::LocalHost})).port);
    join();
    report();
}

QJsonObject QueueingExecutor::answer(const QByteArray &path, const QJsonObject &body)
{
    const qint64 job = body["jobId"].toInteger();
    if (path == "/run") {
        m_queues[job].push_back(body);
        if (m_queues[job].size() == 1)
            startNext(job);
    } else if (path == "/log") {
        const bool exists = m_logs.contains(body["logId"].toInteger());
        return {{"code", 200},
                {"content",
                 QJsonObject{{"fromLineNum", body["fromLineNum"]},
                             {"toLineNum", exists ? 1 : 0},
                             {"logContent", exists ? QString() : u"readLog fail, logFile not exists"_s},
                             {"isEnd", !exists}}}};
    } else if (path == "/idleBeat" ? m_queues.contains(job) : path != "/beat") {
        return {{"code", 500}};
    }
    return {{"code", 200}};
}

void QueueingExecutor::startNext(qint64 job)
{
    const QJsonObject trigger = m_queues[job].front();
    const qint64 run = trigger["logId"].toInteger();
    m_logs.insert(run);
    m_witnessed.starts.push_back({{run}, trigger["executorParams"].toString().toInt(), true});
    QTimer::singleShot(trigger["executorHandler"] == "slow" ? 700ms : 5ms, this, [this, job, run] {
        m_results.push_back(run);
        m_queues[job].pop_front();
        if (m_queues[job].empty())
            m_queues.erase(job);
        else
            startNext(job);
    });
}

void QueueingExecutor::post(const QByteArray &endpoint, const QJsonDocument &body,
                            const std::function<void(bool)> &done)
{
    const auto hasFailed = [](const Result<HttpResponse> &response) {
        return !response || QJsonDocument::fromJson(response->body)["code"] != 200;
    };
    m_admins.send({.target = "api/" + endpoint,
                   .headers = {{"XXL-JOB-ACCESS-TOKEN", testExecutorToken.toLatin1()}},
                   .body = body.toJson(),
                   .timeout = 3s},
                  hasFailed, this,
                  [hasFailed, done](const Result<HttpResponse> &response) { done(!hasFailed(response)); });
}

void QueueingExecutor::join()
{
    const QString address = u"http://127.0.0.1:%1/"_s.arg(m_wiretap->serverPort());
    post("registry",
         QJsonDocument({{"registryGroup", "EXECUTOR"}, {"registryKey", m_group}, {"registryValue", address}}),
         [this](bool) { QTimer::singleShot(30s, this, &QueueingExecutor::join); });
}

void QueueingExecutor::report()
{
    if (m_results.empty()) {
        QTimer::singleShot(50ms, this, &QueueingExecutor::report);
        return;
    }
    QJsonArray batch;
    for (const qint64 run : m_results)
        batch.append(QJsonObject{{"logId", run}, {"logDateTim", 0}, {"handleCode", 200}});
    post("callback", QJsonDocument(batch), [this, count = batch.size()](bool isTaken) {
        for (qsizetype index = 0; isTaken && index < count; ++index) {
            m_witnessed.acknowledged.push_back({m_results.front()});
            m_results.pop_front();
        }
        QTimer::singleShot(isTaken ? 20ms : 500ms, this, &QueueingExecutor::report);
    });
}

} // namespace carillon
