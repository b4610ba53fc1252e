#include "executorapi.h"

#include "secrets.h"

namespace carillon {

namespace {

constexpr qint64 largestRequest = qint64(16) << 20;

} // namespace

template<class T>
HttpHandler ExecutorApi::handler(void (ExecutorApi::*endpoint)(T, const HttpResponder &))
{
    return [this, endpoint](const HttpRequest &request, const HttpResponder &responder) {
        if (auto input = fromWire<std::remove_cvref_t<T>>(request.body))
            (this->*endpoint)(std::move(*input), responder);
        else
            responder.send(Envelope::failure(input.error().text()).toResponse());
    };
}

ExecutorApi::ExecutorApi(RunQueue &queue, LogStore &logs, const QByteArray &token, const QString &startId)
    : m_queue(queue)
    , m_logs(logs)
    , m_token(token)
    , m_startId(startId)
{
    m_endpoints = {
        {"/beat", [this](const HttpRequest &, const HttpResponder &responder) { beat(responder); }},
        {"/idleBeat", handler(&ExecutorApi::idleBeat)},
        {"/run", handler(&ExecutorApi::run)},
        {"/trigger", handler(&ExecutorApi::run)},
        {"/kill", handler(&ExecutorApi::killJob)},
        {"/log", handler(&ExecutorApi::logLines)},
        {"/carillon/triggers", handler(&ExecutorApi::runBatch)},
        {"/carillon/kill", handler(&ExecutorApi::killRun)},
        {"/carillon/status", handler(&ExecutorApi::status)},
        {"/carillon/log", handler(&ExecutorApi::logBytes)},
    };
}

std::variant<HttpAcceptance, HttpResponse> ExecutorApi::admit(const HttpRequest &head)
{
    if (head.method != "POST")
        return Envelope::failure("only POST is served").toResponse();
    if (!isSameSecret(wireTokenOf(head), m_token))
        return Envelope::wrongToken().toResponse();
    const auto endpoint = m_endpoints.constFind(head.path);
    // Admins recognise an unknown path by these words.
    if (endpoint == m_endpoints.cend())
        return Envelope::failure("uri-mapping(" + QString::fromUtf8(head.path.left(100)) + ") not found").toResponse();
    return HttpAcceptance{largestRequest, *endpoint};
}

Envelope ExecutorApi::envelope(const QString &refusal) const
{
    return {refusal.isEmpty() ? wireSuccess : wireFailure, refusal, std::nullopt, EnvelopeExtras{m_startId}};
}

void ExecutorApi::beat(const HttpResponder &responder) const
{
    responder.send(envelope(m_queue.isClosed() ? u"the executor is stopping"_s : QString()).toResponse());
}

void ExecutorApi::idleBeat(JobKey job, const HttpResponder &responder)
{
    if (m_queue.isBusy(job.job))
        responder.send(envelope("the job is running or queued").toResponse());
    else
        beat(responder);
}

void ExecutorApi::run(Trigger trigger, const HttpResponder &responder)
{
    m_queue.submit({std::move(trigger)}, [this, responder](std::vector<Receipt> receipts) {
        Envelope reply = envelope(receipts.front().message);
        reply.extras->receipts = std::move(receipts);
        responder.send(reply.toResponse());
    });
}

void ExecutorApi::runBatch(std::vector<Trigger> triggers, const HttpResponder &responder)
{
    m_queue.submit(std::move(triggers), [this, responder](std::vector<Receipt> receipts) {
        Envelope reply = envelope();
        reply.extras->receipts = std::move(receipts);
        responder.send(reply.toResponse());
    });
}

void ExecutorApi::killJob(JobKey job, const HttpResponder &responder)
{
    m_queue.killJob(job.job, Reason::Operator);
    responder.send(envelope().toResponse());
}

void ExecutorApi::killRun(KillOrder order, const HttpResponder &responder)
{
    m_queue.kill(order.run, order.reason);
    responder.send(envelope().toResponse());
}

void ExecutorApi::status(const std::vector<RunKey> &runs, const HttpResponder &responder)
{
    Envelope reply = envelope();
    for (const RunKey &run : runs)
        reply.extras->runs.push_back(m_queue.statusOf(run));
    responder.send(reply.toResponse());
}

void ExecutorApi::logLines(LogLinesRequest request, const HttpResponder &responder)
{
    const RunKey run{request.run.id, std::max(request.run.sentAt, request.olderTimeKey)};
    m_logs.readLines(run, std::max(request.firstLine, 1), responder.lifetime(),
                     [this, responder](const LogLines &lines) {
                         Envelope reply = envelope();
                         reply.log = lines;
                         responder.send(reply.toResponse());
                     });
}

void ExecutorApi::logBytes(LogBytesRequest request, const HttpResponder &responder)
{
    m_logs.readBytes(request, responder.lifetime(), [this, responder](const Result<LogChunk> &chunk) {
        responder.send(chunk ? toResponse(*chunk) : envelope(chunk.error().text()).toResponse());
    });
}

} // namespace carillon
