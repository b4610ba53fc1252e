#include "logdownload.h"

#include "background.h"

namespace carillon {

namespace {

constexpr qint64 tailSize = LogQuery::largestChunk;
/// Most logs are smaller, and so are here whole without being asked for.
constexpr qint64 earlierAtOnce = qint64(8) << 20;
/// A stream cannot be paused, so it is dropped while the disk is this far behind.
constexpr qint64 mostUnstored = qint64(16) << 20;

} // namespace

LogDownload::LogDownload(ApiClient &api, RunId run) : m_api(api), m_run(run)
{
    follow();
}

void LogDownload::follow()
{
    m_follower =
        std::make_unique<LogFollower>(m_api, m_run, LogStreamQuery{m_cache.isEmpty() ? -tailSize : m_cache.end()});
    connect(m_follower.get(), &LogFollower::received, this, [this](const QByteArray &bytes, qint64 offset) {
        if (!m_unstored.empty() && m_unstored.back().bytes.size() < LogQuery::largestChunk
            && (!m_isStoring || m_unstored.size() > 1))
            m_unstored.back().bytes += bytes;
        else
            m_unstored.push_back({offset, bytes});
        if (m_unstored.back().end() - m_unstored.front().offset > mostUnstored) {
            m_follower->disconnect(this);
            m_follower.release()->deleteLater();
        }
        storeNext();
    });
    connect(m_follower.get(), &LogFollower::ended, this, [this](const Result<> &outcome) {
        m_hasEnded = bool(outcome);
        if (outcome)
            emit stateChanged();
        else
            fail(outcome.error());
    });
}

void LogDownload::storeNext()
{
    if (m_isStoring || m_problem)
        return;
    if (m_unstored.empty()) {
        if (!m_follower && !m_hasEnded)
            follow();
        return;
    }
    m_isStoring = true;
    store(m_unstored.front(), this, [this, isFirst = m_cache.isEmpty()] {
        m_isStoring = false;
        if (m_problem)
            return;
        m_unstored.pop_front();
        if (isFirst)
            loadBackTo(m_cache.start() - earlierAtOnce);
        storeNext();
    });
}

void LogDownload::store(const LogChunk &chunk, const QObject *context, const std::function<void()> &then)
{
    inBackground(
        context, [file = m_cache.file(), chunk] { return LogCache::store(*file, chunk.offset, chunk.bytes); },
        [this, then](const Result<std::vector<LogCache::Piece>> &pieces) {
            if (!pieces)
                fail(pieces.error());
            else if (!m_problem)
                m_cache.add(*pieces);
            then();
            emit grown();
            emit stateChanged();
        });
}

void LogDownload::fail(const Error &error)
{
    m_problem = error;
    stopLoading();
}

void LogDownload::retry()
{
    if (!m_problem || m_isStoring)
        return;
    m_problem.reset();
    m_unstored.clear();
    m_hasEnded = false;
    follow();
    emit stateChanged();
}

void LogDownload::loadEarlier()
{
    if (!m_loading)
        loadBackTo(m_cache.start() - earlierAtOnce);
}

void LogDownload::loadBackTo(qint64 offset)
{
    m_wantedStart = std::clamp<qint64>(offset, 0, m_wantedStart.value_or(std::numeric_limits<qint64>::max()));
    if (m_loading || m_cache.isEmpty() || m_problem)
        return;
    m_startBeforeLoading = m_cache.start();
    m_loading = std::make_unique<QObject>();
    loadNextEarlier();
    emit stateChanged();
}

void LogDownload::loadNextEarlier()
{
    if (!m_loading || m_cache.start() <= *m_wantedStart) {
        stopLoading();
        return;
    }
    const qint64 size = std::min(m_cache.start(), LogQuery::largestChunk);
    const QPointer loading = m_loading.get();
    m_api.log(m_run, {m_cache.start() - size, size}, loading, [this, loading](const Result<LogChunk> &chunk) {
        if (loading != m_loading.get())
            return;
        if (chunk && chunk->end() == m_cache.start() && !chunk->bytes.isEmpty())
            store(*chunk, loading, [this] { loadNextEarlier(); });
        else
            fail(chunk ? Error{ErrorCode::Protocol, {}, tr("the executor no longer has the same log")} : chunk.error());
    });
}

void LogDownload::stopLoading()
{
    m_wantedStart.reset();
    m_loading.reset();
    emit stateChanged();
}

std::optional<int> LogDownload::progress() const
{
    if (!m_loading)
        return std::nullopt;
    return int(100 * (m_startBeforeLoading - m_cache.start())
               / std::max<qint64>(m_startBeforeLoading - *m_wantedStart, 1));
}

} // namespace carillon
