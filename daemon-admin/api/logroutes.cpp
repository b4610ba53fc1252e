#include "routes.h"

#include "logreader.h"
#include "serverevents.h"

namespace carillon {

namespace {

/// Passes a log on chunk by chunk, asking for the next only when the client has taken the last.
class LogStream : public QObject
{
public:
    LogStream(const Services &services, HttpStream &stream, RunId run, const LogStreamQuery &query)
        : QObject(&stream)
        , m_stream(stream)
        , m_reader(new LogReader(services, run, this))
        , m_query(query)
    {
        connect(&stream, &HttpStream::drained, this, [this] {
            if (std::exchange(m_waitsForClient, false))
                readNext();
        });
        readNext();
    }

private:
    void readNext()
    {
        const auto pass = [this](const Result<LogChunk> &chunk) { passOn(chunk); };
        if (m_query.follow)
            m_reader->readWhenThereIsMore({m_query.offset}, pass);
        else
            m_reader->read({m_query.offset}, pass);
    }

    void passOn(const Result<LogChunk> &chunk)
    {
        if (!chunk) {
            endWith({"error", {}, errorJson(chunk.error())});
            return;
        }
        if (!m_sizeAtStart)
            m_sizeAtStart = chunk->size;
        m_query.offset = chunk->end();
        if (!chunk->bytes.isEmpty())
            m_stream.write(ServerEvent{"log", QByteArray::number(chunk->end()), chunk->bytes.toBase64()}.toText());

        const bool hasAllThereWas = !m_query.follow && chunk->end() >= *m_sizeAtStart;
        if (chunk->complete || chunk->bytes.isEmpty() || hasAllThereWas)
            endWith({"end", {}, toJson(Nothing())});
        else
            m_waitsForClient = true;
    }

    void endWith(const ServerEvent &event)
    {
        m_stream.write(event.toText());
        m_stream.end();
    }

    HttpStream &m_stream;
    LogReader *m_reader;
    LogStreamQuery m_query;
    std::optional<qint64> m_sizeAtStart;
    bool m_waitsForClient = false;
};

void readLog(const Services &services, const ApiCall &call, const LogQuery &query)
{
    if (query.limit < 1 || query.limit > LogQuery::largestChunk) {
        call.fail({ErrorCode::Invalid, "limit", u"must be from 1 to %1"_s.arg(LogQuery::largestChunk)});
        return;
    }
    auto *reader = new LogReader(services, call.id<RunId>(), call.responder.lifetime());
    reader->read(query, [responder = call.responder](const Result<LogChunk> &chunk) {
        responder.send(chunk ? toResponse(*chunk) : errorResponse(chunk.error()));
    });
}

void streamLog(const Services &services, const ApiCall &call, const LogStreamQuery &query)
{
    bool isResuming = false;
    const qint64 reached = headerValue(call.request.headers, "Last-Event-ID").toLongLong(&isResuming);
    if (HttpStream *stream = startEventStream(call.responder))
        new LogStream(services, *stream, call.id<RunId>(), {isResuming ? reached : query.offset, query.follow});
}

} // namespace

void addLogRoutes(RouteTable &table, const Services &services)
{
    table.add({"GET", "/v1/runs/{}/log", handler(services, readLog)});
    table.add({"GET", "/v1/runs/{}/log/stream", handler(services, streamLog)});
}

} // namespace carillon
