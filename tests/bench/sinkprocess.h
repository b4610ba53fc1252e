#pragma once

#include "deployment.h"

namespace carillon {

/// The sink, registered with every admin of a deployment.
class SinkProcess
{
public:
    static constexpr std::chrono::seconds usualWindow = 30s;

    struct Tally
    {
        double due = 0;
        double fired = 0;
        double missed = 0;
        double doubled = 0;
        double early = 0;
        double unreported = 0;
        double p50 = 0;
        double p99 = 0;
        double latest = 0;
    };

    /// Waits until it has registered.
    SinkProcess(Deployment &site, int jobs, std::chrono::seconds warmUp, const QString &group = "bench",
                std::chrono::seconds window = usualWindow);

    /// Waits until this long after the start of the measured seconds.
    void waitIntoWindow(Duration time) const;
    Tally waitForTally();
    ChildProcess &process() { return m_process; }

private:
    Instant m_windowStart;
    quint16 m_port = freePort();
    ChildProcess m_process;
};

/// Entries of a job file for the sink, spread evenly over the period unless all are due in its first second.
QByteArray sinkJobs(int count, int period, const QByteArray &group = "bench", bool isBurst = false);

} // namespace carillon
