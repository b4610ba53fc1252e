#pragma once

#include "group.h"
#include "run.h"

namespace carillon {

struct SchedulerState;

template<NamedEnum Enum>
using CountsBy = std::array<qint64, enumNames<Enum>.size()>;

/// How things stand at one moment.
struct Census
{
    static Census of(SchedulerState &state);

    qint64 jobs = 0;
    qint64 placedRuns = 0;
    CountsBy<Reason> waitingRuns{};
    CountsBy<ExecutorState> executors{};
};

/// What one step has done, for the metrics.
struct StepFigures
{
    std::vector<Instant> dueTimesSent; ///< Of scheduled first attempts.
    std::vector<Duration> runDurations;
    CountsBy<RunState> endedRuns{};
    CountsBy<RunState> settledFires{};
    qint64 removedRuns = 0;
    std::optional<Duration> commitTime;
    std::optional<Census> census;
};

} // namespace carillon
