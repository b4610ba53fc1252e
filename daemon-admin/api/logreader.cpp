#include "logreader.h"

#include "membership.h"
#include "runstore.h"

namespace carillon {

namespace {

constexpr Duration longPoll = 20s;
/// For executors that cannot hold an answer back, and for those that do not answer.
constexpr Duration pollInterval = 500ms;

} // namespace

LogReader::LogReader(const Services &services, const Rights &rights, RunId run, QObject *parent)
    : QObject(parent)
    , m_services(services)
    , m_rights(rights)
    , m_id(run)
{
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &LogReader::attempt);
    const auto noteChange = [this] {
        m_isRunStale = true;
        if (m_pause.isActive())
            m_pause.start(0ms);
    };
    connect(&services.changeStreams, &ChangeStreams::skipped, this, noteChange);
    connect(&services.changeStreams, &ChangeStreams::changed, this, [this, noteChange](const FeedEntry &entry) {
        if (entry.touches(m_id))
            noteChange();
    });
}

void LogReader::read(const LogQuery &range, Callback<LogChunk> done)
{
    m_range = range;
    m_waitsForMore = false;
    m_done = std::move(done);
    attempt();
}

void LogReader::readWhenThereIsMore(const LogQuery &range, Callback<LogChunk> done)
{
    m_range = range;
    m_waitsForMore = true;
    m_done = std::move(done);
    attempt();
}

void LogReader::attempt()
{
    if (!std::exchange(m_isRunStale, false)) {
        askSource();
        return;
    }
    m_services.readers.run(
        [id = m_id, rights = m_rights](Database &database) { return RunStore(database).find(id, rights); }, this,
        [this](const Result<Run> &run) { useRun(run); });
}

void LogReader::useRun(const Result<Run> &run)
{
    if (!run) {
        m_isRunStale = true;
        std::exchange(m_done, {})(run.error());
        return;
    }
    const auto placeOf = [](const Run &of) { return std::tuple(of.executor, of.sentAt, of.executorStart.isEmpty()); };
    if (m_source && placeOf(*m_run) != placeOf(*run))
        std::exchange(m_source, nullptr)->deleteLater();

    m_run = *run;
    askSource();
}

void LogReader::openSource()
{
    const auto locate = [run = *m_run, &keys = m_services.keys](Database &database) {
        return endpointOf(database, keys, run);
    };
    m_services.readers.run(locate, this, [this](const Result<Endpoint> &executor) {
        if (!executor) {
            finish(executor.error());
            return;
        }
        m_source = LogSource::create(*m_run, *executor, m_services.trust, m_services.clock, this);
        askSource();
    });
}

void LogReader::askSource()
{
    if (!m_source && m_run->sentAt) {
        openSource();
        return;
    }
    if (!m_source) {
        finish(LogChunk{.offset = m_range.startIn(0), .complete = true});
        return;
    }
    const bool hasEnded = !isOpen(m_run->state);
    m_source->read({m_range, hasEnded, m_waitsForMore && !hasEnded ? longPoll : 0ms},
                   [this](Result<LogChunk> chunk) { finish(std::move(chunk)); });
}

void LogReader::finish(Result<LogChunk> chunk)
{
    // The run was read before the log, so a log that is complete after the run has ended lacks nothing.
    const bool hadEnded = !isOpen(m_run->state);
    const bool sourceIsDry = !chunk || chunk->complete;
    if (chunk)
        chunk->complete &= hadEnded;
    else if (m_source) // The executor may have left, or have another token by now.
        std::exchange(m_source, nullptr)->deleteLater();

    const bool mayMend = !chunk && !hadEnded && chunk.error().code != ErrorCode::TooLarge;
    const bool hasNothing = chunk && chunk->bytes.isEmpty() && !chunk->complete && !hadEnded;
    if (m_waitsForMore && (mayMend || hasNothing))
        m_pause.start(sourceIsDry && !m_isRunStale ? pollInterval : 0ms);
    else
        std::exchange(m_done, {})(std::move(chunk));
}

} // namespace carillon
