#pragma once

#include "envelope.h"
#include "journal.h"
#include "logstore.h"
#include "runner.h"

#include <deque>
#include <unordered_map>

namespace carillon {

/// Takes triggers through to their results: one run at a time for each job, and a bounded number in all.
class RunQueue : public QObject
{
    Q_OBJECT

public:
    struct Limits
    {
        int runsAtOnce = 0;
        int queuedPerJob = 0;
    };
    using RunnerFor = std::function<Runner &(const Trigger &)>;

    RunQueue(Journal &journal, LogStore &logs, RunnerFor runnerFor, const Limits &limits, const Clock &clock);

    /// Answers once the runs are in the journal. A run that is known already is accepted, and not started again.
    void submit(std::vector<Trigger> triggers, const std::function<void(std::vector<Receipt>)> &done);

    /// Also works ahead of the trigger, which then starts nothing.
    void kill(const RunKey &key, Reason reason);
    void killJob(JobId job, Reason reason);
    void killAll(Reason reason);
    /// From now on triggers are refused in a way that lets the admin send them elsewhere.
    void close() { m_isClosed = true; }

    bool isClosed() const { return m_isClosed; }
    bool isEmpty() const { return m_runs.empty() && m_submissionsUnderWay == 0; }
    bool isBusy(JobId job) const { return m_jobs.contains(job); }
    int runningCount() const { return m_running; }
    int queuedCount() const { return int(m_runs.size()) - m_running; }
    RunStatus statusOf(const RunKey &key) const;

signals:
    /// A run that had to wait has started, or one has made progress.
    void statusChanged(const carillon::RunKey &key);
    void becameEmpty();
    void journalSynced(carillon::Duration taken);
    /// With how long ago the admin sent it.
    void runStarted(carillon::Duration delay);
    void runEnded(const carillon::RunResult &result);

private:
    struct ActiveRun
    {
        Trigger trigger;
        QString logPath;
        std::optional<Instant> startedAt;
        std::optional<int> progress;
        Runner::Stop stop;
        std::optional<RunState> stoppedAs;
        std::optional<Reason> stopReason;
        std::unique_ptr<QTimer> timeout;
    };

    std::optional<Receipt> answerAtOnce(const Trigger &trigger) const;
    Receipt enqueue(Trigger trigger);
    Receipt refuse(const RunKey &key, RunState state, Reason reason, const QString &message);
    void startReadyRuns();
    void start(ActiveRun &run);
    void announceStatus(const ActiveRun &run);
    void stop(ActiveRun &run, RunState state, std::optional<Reason> reason);
    void finish(const RunKey &key, const Ending &ending);

    Journal &m_journal;
    LogStore &m_logs;
    RunnerFor m_runnerFor;
    Limits m_limits;
    const Clock &m_clock;

    std::map<RunKey, ActiveRun> m_runs;
    std::unordered_map<JobId, std::vector<RunKey>> m_jobs; ///< Only the first of a job's runs can have started.
    std::deque<RunKey> m_ready;                            ///< First in their job, and waiting for a free place.
    int m_running = 0;
    int m_submissionsUnderWay = 0;
    bool m_isClosed = false;
};

} // namespace carillon
