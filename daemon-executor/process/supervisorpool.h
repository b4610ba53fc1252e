#pragma once

#include "clock.h"
#include "result.h"
#include "supervisorprotocol.h"

#include <QPointer>
#include <QTimer>

namespace carillon {

class Supervisor;

/// Runs processes through supervisors (see supervisor/main.cpp). They are reused, so a run costs one spawn, and that
/// one off this thread.
class SupervisorPool : public QObject
{
public:
    /// Each supervisor holds a shared lock on `lockFile`.
    SupervisorPool(const QString &program, const QString &lockFile);

    /// Blocks while the supervisors of an executor that has died are still ending its runs. Until then those runs must
    /// not be reported as over, or their retries would run beside them.
    static void waitForPredecessors(const QString &lockFile, Duration patience);

    /// The supervisor that was installed with this library.
    static Result<QString> findProgram();

    /// Calls `ended` later, once. Returns a function that stops the process with all that it has started,
    /// and that is good until `ended` is called.
    std::function<void()> run(const ProcessRequest &request, Callback<SupervisorReport> ended);

private:
    void retireUnused();

    QString m_program;
    QString m_lockFile;
    std::vector<QPointer<Supervisor>> m_idle;
    size_t m_fewestIdle = 0;
    QTimer m_tidyTimer;
};

} // namespace carillon
