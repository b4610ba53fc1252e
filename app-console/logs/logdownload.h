#pragma once

#include "logcache.h"
#include "logfollower.h"

namespace carillon {

/// Fills a cache with a run's log: first the tail, then what the run adds, and what came earlier as it is wanted.
/// Whatever breaks, it goes on at the same byte.
class LogDownload : public QObject
{
    Q_OBJECT

public:
    LogDownload(ApiClient &api, RunId run);

    const LogCache &cache() const { return m_cache; }
    /// The run has ended, and its last byte is here.
    bool isComplete() const { return m_hasEnded && m_unstored.empty() && !m_problem; }
    const std::optional<Error> &problem() const { return m_problem; }
    void retry();

    void loadEarlier();
    void loadAll() { loadBackTo(0); }
    void stopLoading();
    /// How far the loading of earlier parts has come, in percent. None if there is none.
    std::optional<int> progress() const;

signals:
    void grown();
    void stateChanged();

private:
    void follow();
    void storeNext();
    void loadBackTo(qint64 offset);
    void loadNextEarlier();
    void store(const LogChunk &chunk, const QObject *context, const std::function<void()> &then);
    void fail(const Error &error);

    ApiClient &m_api;
    RunId m_run;
    LogCache m_cache;
    std::unique_ptr<LogFollower> m_follower;
    std::deque<LogChunk> m_unstored;
    bool m_isStoring = false;
    bool m_hasEnded = false;
    std::optional<Error> m_problem;
    std::optional<qint64> m_wantedStart;
    qint64 m_startBeforeLoading = 0;
    std::unique_ptr<QObject> m_loading;
};

} // namespace carillon
