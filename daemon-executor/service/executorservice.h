#pragma once

#include "datafolder.h"
#include "executorapi.h"
#include "executormonitor.h"
#include "executorsettings.h"
#include "handlerrunner.h"
#include "processrunner.h"
#include "registrar.h"
#include "reporter.h"

namespace carillon {

/// The executor: its parts, joined. Members are in start order.
class ExecutorService : public QObject
{
    Q_OBJECT

public:
    static Result<std::unique_ptr<ExecutorService>> start(const ExecutorSettings &settings, const Handlers &handlers,
                                                          const Clock &clock);

    /// Leaves the group, lets runs finish within the stop timeout, and delivers their results.
    /// A second call ends the runs at once.
    void stop();
    void reloadCertificates() { m_settings.tls.reload(m_server, m_clock.now()); }

    /// The most that `stop` takes.
    Duration longestStop() const;
    /// One line for an operator.
    QString status() const;

signals:
    void stopped();

private:
    ExecutorService(const ExecutorSettings &settings, DataFolder folder, const QString &supervisorProgram,
                    const Handlers &handlers, const Clock &clock);

    Result<> open();
    Runner &runnerFor(const Trigger &trigger);
    ExecutorDetails details() const;
    void stopIfDone();

    ExecutorSettings m_settings;
    DataFolder m_folder;
    const Clock &m_clock;
    Journal m_journal;
    LogStore m_logs;
    ProcessRunner m_processes;
    HandlerRunner m_handlers;
    RunQueue m_queue;
    AdminLink m_admins;
    Reporter m_reporter;
    Registrar m_registrar;
    ExecutorMonitor m_monitor{m_queue, m_journal, m_registrar, m_settings.metricsToken};
    std::optional<ExecutorApi> m_api;
    HttpServer m_server;
    QTimer m_lastChance;
    bool m_hasLeft = false;
};

} // namespace carillon
