#pragma once

#include "trigger.h"

namespace carillon {

struct Ending
{
    bool succeeded = false;
    QString message;
    qint64 logSize = 0;
    int logError = 0; ///< An errno
    QString output;
};

struct RunSetup
{
    QString logPath;
    qint64 logCap = 0;
    std::vector<std::string> textsToMask;
    /// Both are called on the starting thread, and never from within `start`.
    std::function<void(const Ending &)> ended;
    std::function<void(int percent)> progressed;
};

/// One way to do a run's work: in a process, or in a handler.
class Runner
{
public:
    /// Asks the run to stop. Good until it has ended, which it still does through `RunSetup::ended`.
    using Stop = std::function<void()>;

    virtual ~Runner() = default;

    /// Why this executor cannot do such a run, if it cannot.
    virtual Result<> check(const Trigger &trigger) const = 0;
    virtual Result<Stop> start(const Trigger &trigger, RunSetup setup) = 0;
};

} // namespace carillon
