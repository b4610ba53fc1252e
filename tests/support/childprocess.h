#pragma once

#include "clock.h"

#include <QMap>
#include <QProcess>

namespace carillon {

using Variables = QMap<QString, QString>;

/// A process that cannot outlive the test, and sees none of the developer's own Carillon settings.
class ChildProcess : public QProcess
{
public:
    ChildProcess(const QString &program, const QStringList &arguments, const Variables &variables = {});
    ~ChildProcess() override;

    const QByteArray &output() const { return m_output; }
    QString errors() const { return QString::fromUtf8(m_errors); }

    /// Waits for standard error to match, and returns the first captured text.
    QString waitForLog(const QString &pattern);
    /// Returns the exit code, or -1 after a signal.
    int waitForExit(Duration patience = 60s);
    void sendSignal(int signal) const;
    /// SIGTERM, and the exit code.
    int stop();
    /// SIGKILL
    void crash();

    /// A line of /proc/PID/status in kB, such as "VmHWM".
    qint64 memory(const QByteArray &field) const;

private:
    QByteArray m_output;
    QByteArray m_errors;
};

struct Finished
{
    int exitCode = 0;
    QByteArray output;
    QString errors;
};

Finished runToEnd(const QString &program, const QStringList &arguments, const Variables &variables = {},
                  Duration patience = 60s, const QByteArray &input = {});

/// A loopback port that nothing listens on. It lies below the range that the system hands out by itself.
quint16 freePort();

} // namespace carillon
