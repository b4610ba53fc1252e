#include "logsource.h"

namespace carillon {

namespace {

constexpr Duration readTimeout = 10s;

Error failureIn(const Result<Envelope> &reply)
{
    return reply ? Error{ErrorCode::Protocol, {}, "the executor answered: " + reply->message} : reply.error();
}

class CarillonLogSource final : public LogSource
{
public:
    using LogSource::LogSource;

    void read(const Request &request, Callback<LogChunk> done) override
    {
        post("carillon/log", toJson(LogBytesRequest{key(), request.range, request.wait}), request.wait + readTimeout,
             2 * LogQuery::largestChunk, [done = std::move(done)](const Result<HttpResponse> &response) {
                 const std::optional<LogChunk> chunk = response ? logChunkOf(*response) : std::nullopt;
                 done(chunk ? Result<LogChunk>(*chunk) : failureIn(Envelope::of(response)));
             });
    }
};

/// A stock executor hands out all lines from a given one. This keeps the part of them that has not been read yet.
class StockLogSource final : public LogSource
{
public:
    using LogSource::LogSource;

    void read(const Request &request, Callback<LogChunk> done) override
    {
        if (request.range.offset >= 0 && size() - request.range.offset > request.range.limit) {
            done(chunkFor(request));
            return;
        }
        // The last line is asked for again, because an executor counts a line that is still being written.
        post("log", toJson(LogLinesRequest{key(), key().sentAt, m_lastLine - int(m_countsFromZero)}), readTimeout,
             largestLogLines, [this, request, done = std::move(done)](const Result<HttpResponse> &response) {
                 const Result<Envelope> reply = Envelope::of(response);
                 if (!reply || !reply->isSuccess() || !reply->log) {
                     done(failureIn(reply));
                     return;
                 }
                 if (skipsALine(*reply->log) && !std::exchange(m_countsFromZero, true)) {
                     read(request, done);
                     return;
                 }
                 const bool hasMore = reply->log->lastLine - m_lastLine + 1 >= linesOfAFullPage;
                 take(*reply->log, request.range);
                 if (hasMore && m_lastLine < mostLines)
                     read(request, done);
                 else
                     done(chunkFor(request));
             });
    }

private:
    /// Some executors stop there.
    static constexpr int linesOfAFullPage = 1000;
    static constexpr int mostLines = 10'000'000;

    qint64 size() const { return m_start + m_bytes.size(); }

    /// The npm package starts after the line that it is asked for.
    bool skipsALine(const LogLines &lines) const
    {
        return runtime() == Runtime::Node && lines.lastLine - lines.text.count(u'\n') == m_lastLine;
    }

    void take(const LogLines &lines, const LogQuery &range)
    {
        if (lines.lastLine < m_lastLine || lines.text.isEmpty()) {
            m_lastLine = std::max(m_lastLine, std::min(lines.lastLine, mostLines));
            return;
        }
        m_bytes.truncate(m_lastLineStart - m_start);
        m_bytes += lines.text.toUtf8();
        m_lastLine = lines.lastLine;
        const qint64 lastBreak = m_bytes.size() < 2 ? -1 : m_bytes.lastIndexOf('\n', m_bytes.size() - 2);
        m_lastLineStart = std::max(m_lastLineStart, m_start + lastBreak + 1);

        const qint64 needed = std::clamp(range.startIn(size()), m_start, m_lastLineStart);
        m_bytes.remove(0, needed - std::exchange(m_start, needed));
    }

    LogChunk chunkFor(const Request &request) const
    {
        // The executor ends every line, also one that will go on.
        const qint64 known = size() - (!request.runHasEnded && m_bytes.endsWith('\n') ? 1 : 0);
        const qint64 start = std::max(request.range.startIn(known), m_start);
        const qint64 length = std::clamp<qint64>(known - start, 0, request.range.limit);
        return {start, m_bytes.mid(start - m_start, length), known, start + length >= known};
    }

    QByteArray m_bytes;
    qint64 m_start = 0;
    int m_lastLine = 1;
    qint64 m_lastLineStart = 0;
    bool m_countsFromZero = false;
};

} // namespace

LogSource *LogSource::create(const Run &run, const Endpoint &executor, const TlsTrust &trust, const Clock &clock,
                             QObject *parent)
{
    if (run.executorStart.isEmpty())
        return new StockLogSource(run, executor, trust, clock, parent);
    return new CarillonLogSource(run, executor, trust, clock, parent);
}

LogSource::LogSource(const Run &run, const Endpoint &executor, const TlsTrust &trust, const Clock &clock,
                     QObject *parent)
    : QObject(parent)
    , m_key{run.id, {*run.sentAt}}
    , m_client(executor, trust, clock)
    , m_runtime(executor.runtime)
{}

void LogSource::post(const QByteArray &path, const QByteArray &body, Duration timeout, qint64 largestReply,
                     Callback<HttpResponse> done)
{
    m_client.post({.target = path, .body = body, .timeout = timeout, .largestReply = largestReply}, this,
                  std::move(done));
}

} // namespace carillon
