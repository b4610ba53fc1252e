#pragma once

#include "job.h"
#include "run.h"

namespace carillon {

/// A job whose due times anyone can work out: the seconds of the clock that leave `phase` when divided by `period`.
struct PlannedJob
{
    /// An edit takes effect at some time between these two.
    struct Edit
    {
        Instant asked;
        Instant acknowledged;
        bool enabled = true;
        int param = 0; ///< It only grows.
    };

    JobSpec spec;
    int period = 1;
    int phase = 0;
    std::vector<Edit> edits;
};

/// What the executors say.
struct Witnessed
{
    struct Start
    {
        RunId run;
        int param = 0;
        bool isStock = false;
        bool hasEndedInPeace = false; ///< With time for its executor to note the result before any kill.
    };

    std::vector<Start> starts;
    std::vector<RunId> acknowledged; ///< Successes that an admin has taken from a stock executor.
};

/// The differences between the schedules, the executors' word and the history.
struct Findings
{
    qint64 dueTimes = 0;
    qint64 succeeded = 0;
    std::map<QString, qint64> otherOutcomes; ///< By "state/reason"

    QStringList unaccounted; ///< Due times that the history lacks.
    QStringList unfounded;   ///< What the history has twice, or should not have.
    QStringList doubled;     ///< On a Carillon executor
    QStringList doubledOnStock;
    QStringList lostResults;
    QStringList lostEdits;

    /// To record every due time as missed would keep the promises too.
    static constexpr int leastPercentSucceeded = 85;

    /// Empty if every promise was kept.
    QString faults() const;
};

Findings compareAccounts(const std::vector<PlannedJob> &jobs, const Witnessed &witnessed,
                         const std::vector<Run> &history);

} // namespace carillon
