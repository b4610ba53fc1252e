#pragma once

#include "httpserver.h"
#include "runqueue.h"

namespace carillon {

/// What admins can call: XXL-JOB's endpoints, and Carillon's own below /carillon/.
class ExecutorApi
{
public:
    ExecutorApi(RunQueue &queue, LogStore &logs, const QByteArray &token, const QString &startId);

    std::variant<HttpAcceptance, HttpResponse> admit(const HttpRequest &head);

private:
    template<class T>
    HttpHandler handler(void (ExecutorApi::*endpoint)(T, const HttpResponder &));

    void beat(const HttpResponder &responder) const;
    void idleBeat(JobKey job, const HttpResponder &responder);
    void run(Trigger trigger, const HttpResponder &responder);
    void runBatch(std::vector<Trigger> triggers, const HttpResponder &responder);
    void killJob(JobKey job, const HttpResponder &responder);
    void killRun(KillOrder order, const HttpResponder &responder);
    void status(const std::vector<RunKey> &runs, const HttpResponder &responder);
    void logLines(LogLinesRequest request, const HttpResponder &responder);
    void logBytes(LogBytesRequest request, const HttpResponder &responder);

    /// Success if there is no refusal.
    Envelope envelope(const QString &refusal = {}) const;

    RunQueue &m_queue;
    LogStore &m_logs;
    QByteArray m_token;
    QString m_startId;
    QHash<QByteArray, HttpHandler> m_endpoints;
};

} // namespace carillon
