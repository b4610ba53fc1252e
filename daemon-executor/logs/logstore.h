#pragma once

#include "logretention.h"
#include "workerthread.h"

#include <QTimer>

#include <set>

namespace carillon {

/// Serves the logs and keeps them within their limits, without ever blocking the thread that owns it.
class LogStore : public QObject
{
public:
    LogStore(const QString &folder, const LogLimits &limits, const Clock &clock);

    qint64 capPerRun() const { return m_limits.perRun; }

    /// From here until `close`, the run's log may grow. Returns its file.
    QString open(const RunKey &run);
    void close(const RunKey &run, qint64 size);

    /// Waits as long as the request allows for the log of an open run to grow.
    void readBytes(const LogBytesRequest &request, QObject *context, const Callback<LogChunk> &done);
    void readLines(const RunKey &run, int firstLine, const QObject *context, const std::function<void(LogLines)> &done);

private:
    void readBytesNow(const LogBytesRequest &request, QObject *context, const Callback<LogChunk> &done);
    void sweep();

    const Clock &m_clock;
    LogLimits m_limits;
    LogFolder m_folder;
    LogRetention m_retention{m_folder, m_limits};
    std::set<RunKey> m_openRuns;
    QSet<QString> m_changedHours;
    qint64 m_bytesSinceSweep = 0;
    QTimer m_sweepTimer;
    WorkerThread m_reader{"log reader"};
    WorkerThread m_sweeper{"log sweeper"};
};

} // namespace carillon
