#include "logstore.h"

#include <QFileInfo>

namespace carillon {

namespace {

constexpr Duration longestWait = 60s;
/// Another process writes the file, so growth is looked for; but only while somebody is waiting for it.
constexpr Duration growthCheckInterval = 15ms;

} // namespace

LogStore::LogStore(const QString &folder, const LogLimits &limits, const Clock &clock)
    : m_clock(clock)
    , m_limits(limits)
    , m_folder(folder)
{
    connect(&m_sweepTimer, &QTimer::timeout, this, &LogStore::sweep);
    m_sweepTimer.start(std::min<Duration>(1min, limits.age));
    sweep();
}

QString LogStore::open(const RunKey &run)
{
    m_openRuns.insert(run);
    return m_folder.fileOf(run);
}

void LogStore::close(const RunKey &run, qint64 size)
{
    if (size > 0) {
        m_changedHours.insert(m_folder.hourOf(run.sentAt.instant));
        m_bytesSinceSweep += size;
    }
    // While this run still counts as open, so that its own log is not the one to go.
    if (m_bytesSinceSweep > m_limits.total / 20)
        sweep();
    m_openRuns.erase(run);
}

void LogStore::readBytes(const LogBytesRequest &request, QObject *context, const Callback<LogChunk> &done)
{
    const auto hasNews = [this, request, file = m_folder.fileOf(request.run),
                          deadline = m_clock.steady() + std::min(request.wait, longestWait)] {
        return !m_openRuns.contains(request.run) || m_clock.steady() >= deadline
            || QFileInfo(file).size() > std::max<qint64>(request.range.offset, 0);
    };
    if (hasNews()) {
        readBytesNow(request, context, done);
        return;
    }
    auto *check = new QTimer(context);
    connect(check, &QTimer::timeout, this, [=, this] {
        if (hasNews()) {
            check->stop();
            readBytesNow(request, context, done);
        }
    });
    check->start(growthCheckInterval);
}

void LogStore::readBytesNow(const LogBytesRequest &request, QObject *context, const Callback<LogChunk> &done)
{
    const auto read = [this, request, isOpen = m_openRuns.contains(request.run)]() -> Result<LogChunk> {
        Result<LogChunk> chunk = m_folder.readBytes(request.run, request.range);
        if (!chunk || isOpen)
            return chunk;
        if (chunk->size == 0 && request.run.sentAt.instant <= m_folder.expiredUntil())
            return Error{ErrorCode::NotFound, {}, "the run's log has expired, if it had any output"};
        chunk->complete = chunk->end() >= chunk->size;
        return chunk;
    };
    m_reader.run(read, context, done);
}

void LogStore::readLines(const RunKey &run, int firstLine, const QObject *context,
                         const std::function<void(LogLines)> &done)
{
    const auto open = m_openRuns.lower_bound({run.id});
    const bool isOpen = open != m_openRuns.end() && open->id == run.id;
    m_reader.run([=, this, key = isOpen ? *open : run] { return m_folder.readLines(key, firstLine, isOpen); }, context,
                 done);
}

void LogStore::sweep()
{
    if (m_sweeper.load() > 1)
        return;
    m_bytesSinceSweep = 0;
    QSet<QString> inUse;
    QSet<QString> changedHours = std::exchange(m_changedHours, {});
    for (const RunKey &run : m_openRuns) {
        inUse.insert(m_folder.fileOf(run));
        changedHours.insert(m_folder.hourOf(run.sentAt.instant));
    }
    m_sweeper.post([=, this, now = m_clock.now()] { m_retention.sweep(now, inUse, changedHours); });
}

} // namespace carillon
