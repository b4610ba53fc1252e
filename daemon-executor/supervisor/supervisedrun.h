#pragma once

#include "logwriter.h"
#include "supervisorprotocol.h"

#include <optional>

namespace carillon {

/// Runs one process, copies its output into the log, and on request ends it with all that it has started.
class SupervisedRun
{
public:
    /// `signals` is a signalfd for SIGCHLD and for the signals that ask the supervisor to stop.
    SupervisedRun(const ProcessRequest &request, int signals);
    ~SupervisedRun();
    SupervisedRun(const SupervisedRun &) = delete;
    SupervisedRun &operator=(const SupervisedRun &) = delete;

    /// Returns a report of the kind `Ended` if the process could not be started.
    SupervisorReport start();
    SupervisorReport waitForEnd();
    /// Reads and drops the output of what the run left behind, which would otherwise die of a broken pipe.
    void serveLeftovers();

private:
    using Time = std::chrono::steady_clock::time_point;

    bool isOver() const;
    void waitForEvents();
    bool copyOutput();
    void reapChildren();
    void beginToStop();

    const ProcessRequest &m_request;
    int m_signals;
    int m_output = -1;
    LogWriter m_log;
    SupervisorReport m_report;
    bool m_hasChildren = true;
    bool m_hasExecutor = true;
    std::optional<Time> m_exitedAt;
    std::optional<Time> m_killAt;
};

} // namespace carillon
