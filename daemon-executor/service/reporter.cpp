#include "reporter.h"

namespace carillon {

namespace {

constexpr size_t mostResultsInABatch = 1000;
constexpr qsizetype mostTextInABatch = qsizetype(256) * 1024;
constexpr Duration pauseAfterFailure = 500ms;
/// Most runs end sooner, and their start is then not worth a call.
constexpr Duration statusDelay = 200ms;

} // namespace

Reporter::Reporter(AdminLink &admins, Journal &journal, const RunQueue &queue)
    : m_admins(admins)
    , m_journal(journal)
    , m_queue(queue)
{
    m_resultTimer.setSingleShot(true);
    m_statusTimer.setSingleShot(true);
    connect(&m_resultTimer, &QTimer::timeout, this, &Reporter::sendResults);
    connect(&m_statusTimer, &QTimer::timeout, this, &Reporter::sendStatuses);
    connect(&journal, &Journal::resultAdded, this, &Reporter::scheduleResults);
    connect(&queue, &RunQueue::statusChanged, this, [this](const RunKey &key) {
        m_changedRuns.insert(key);
        if (!m_statusTimer.isActive())
            m_statusTimer.start(statusDelay);
    });
    scheduleResults();
}

void Reporter::scheduleResults()
{
    if (!m_isSending && !m_resultTimer.isActive())
        m_resultTimer.start(0ms);
}

void Reporter::sendResults()
{
    std::vector<RunResult> results;
    std::vector<RunKey> keys;
    qsizetype text = 0;
    for (const auto &[key, result] : m_journal.unreported()) {
        results.push_back(result);
        keys.push_back(key);
        text += result.message.size();
        if (text > mostTextInABatch || keys.size() == mostResultsInABatch)
            break;
    }
    if (results.empty()) {
        emit allReported();
        return;
    }

    m_isSending = true;
    m_admins.postResults(toJson(results), this, [this, keys](bool isStored) {
        m_isSending = false;
        if (isStored)
            m_journal.markReported(keys);
        m_resultTimer.start(isStored ? 0ms : pauseAfterFailure);
    });
}

void Reporter::sendStatuses()
{
    std::vector<RunStatus> statuses;
    for (const RunKey &key : std::exchange(m_changedRuns, {})) {
        if (const RunStatus status = m_queue.statusOf(key); status.phase == RunPhase::Running)
            statuses.push_back(status);
    }
    // If it is lost, the admin's own checks bring the same news a little later.
    if (!statuses.empty())
        m_admins.post("api/carillon/status", toJson(statuses), this, [](bool) {});
}

} // namespace carillon
