#pragma once

#include "deployment.h"
#include "editor.h"
#include "mariadb.h"
#include "queueingexecutor.h"

namespace carillon {

/// What the faults strike: admins, their database, two executors of each kind, and jobs that keep them all busy. Each
/// admin reaches MySQL, and every executor is reached, through a wiretap.
struct Site
{
    /// Three admins on MySQL, or one on SQLite.
    Site(SqlDialect dialect, std::mt19937::result_type seed);

    /// Stops the jobs, and waits until every run has ended or waits only for the watchdog's deadline.
    void windDown(bool waitsForDeadlines);
    Findings compareAccounts();

    /// Waits until all admins are ready and one leads, and returns its index.
    int leader();
    int standby() { return (leader() + 1 + int(random() % 2)) % 3; }
    Duration between(Duration shortest, Duration longest);

    std::mt19937 random;
    std::optional<MariaDb> database;
    QString databaseUrl;
    std::deque<Wiretap> databaseTaps;
    std::optional<Deployment> daemons;
    std::vector<RunningExecutor *> executors;
    std::deque<Wiretap> executorTaps;
    std::vector<Instant> executorKills;
    Witnessed witnessed;
    std::deque<QueueingExecutor> stockExecutors;
    std::vector<PlannedJob> jobs;
    std::optional<Editor> editor;

private:
    QStringList flagsOfNextAdmin();
    void planJobs();
    void applyAll(bool stops);
    std::vector<Run> history(const RunStates &states = {});
};

} // namespace carillon
