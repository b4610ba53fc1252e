#include "routes.h"

#include "eventstream.h"
#include "logreader.h"
#include "runstore.h"
#include "serverevents.h"

namespace carillon {

namespace {

/// Passes a log on chunk by chunk, asking for the next only when the client has taken the last.
class LogStream : public QObject
{
public:
    LogStream(const Services &services, HttpStream &stream, const Rights &rights, RunId run,
              const LogStreamQuery &query)
        : QObject(&stream)
        , m_stream(stream)
        , m_reader(new LogReader(services, rights, run, this))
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
    auto *reader = new LogReader(services, call.actor.rights, call.id<RunId>(), call.responder.lifetime());
    reader->read(query, [responder = call.responder](const Result<LogChunk> &chunk) {
        responder.send(chunk ? toResponse(*chunk) : errorResponse(chunk.error()));
    });
}

void streamLog(const Services &services, const ApiCall &call, const LogStreamQuery &query)
{
    // Looked up first, so that a refusal has its status and is not an event in a stream.
    const auto find = [id = call.id<RunId>(), rights = call.actor.rights](Database &database) {
        return RunStore(database).find(id, rights);
    };
    services.readers.run(find, &services.scheduler, [&services, call, query](const Result<Run> &run) {
        if (!run)
            call.fail(run.error());
        else if (HttpStream *stream = startEventStream(call, services.gatekeeper))
            new LogStream(services, *stream, call.actor.rights, run->id,
                          {lastEventIdOf(call).value_or(query.offset), query.follow});
    });
}

} // namespace

void addLogRoutes(RouteTable &table, const Services &services)
{
    table.add({"GET", "/v1/runs/{}/log", handler(services, readLog)});
    table.add({"GET", "/v1/runs/{}/log/stream", handler(services, streamLog)});
}

} // namespace carillon
