#include "executorservice.h"

#include "commands.h"
#include "httphandler.h"
#include "version.h"

#include <QLoggingCategory>

namespace carillon {

namespace {

Q_LOGGING_CATEGORY(executorLog, "carillon.executor", QtInfoMsg)

/// Results that no admin takes in this time stay in the journal for the next start.
constexpr Duration timeToDeliverLastResults = 5s;
/// For killed processes to go, and for the last writes.
constexpr Duration timeToWindUp = 15s;

constexpr auto supervisorLock = "supervisors.lock"_L1;

Handlers withBuiltIns(Handlers handlers, const Clock &clock)
{
    handlers.try_emplace(httpHandlerName, makeHttpHandler(clock));
    return handlers;
}

} // namespace

Result<std::unique_ptr<ExecutorService>> ExecutorService::start(const ExecutorSettings &settings,
                                                                const Handlers &handlers, const Clock &clock)
{
    Result<DataFolder> folder = DataFolder::open(settings.dataFolder, "executor");
    if (!folder)
        return folder.error();
    const Result<QString> supervisor = settings.allowsScripts ? SupervisorPool::findProgram() : QString();
    if (!supervisor)
        return supervisor.error();

    SupervisorPool::waitForPredecessors(folder->filePath(supervisorLock), settings.killGrace + 10s);

    std::unique_ptr<ExecutorService> service(
        new ExecutorService(settings, std::move(*folder), *supervisor, handlers, clock));
    if (const Result<> opened = service->open(); !opened)
        return opened.error();
    return service;
}

ExecutorService::ExecutorService(const ExecutorSettings &settings, DataFolder folder, const QString &supervisorProgram,
                                 const Handlers &handlers, const Clock &clock)
    : m_settings(settings)
    , m_folder(std::move(folder))
    , m_clock(clock)
    , m_journal(m_folder.filePath("journal"), clock)
    , m_logs(m_folder.filePath("logs"), settings.logLimits, clock)
    , m_processes({settings.allowsScripts, supervisorProgram, m_folder.filePath(supervisorLock),
                   m_folder.filePath("script-cache"), m_folder.filePath("results"),
                   inheritableEnvironment(QProcessEnvironment::systemEnvironment(), *settings.token),
                   settings.killGrace})
    , m_handlers(withBuiltIns(handlers, clock), settings.runLimits.runsAtOnce)
    , m_queue(m_journal, m_logs, std::bind_front(&ExecutorService::runnerFor, this), settings.runLimits, clock)
    , m_admins(settings.admins, settings.tls.trust, *settings.token, settings.group)
    , m_reporter(m_admins, m_journal, m_queue)
    , m_registrar(m_admins, settings.group, [this] { return details(); })
    , m_server([this](const HttpRequest &head) {
        std::optional<HttpAcceptance> monitoring = m_monitor.admit(head);
        return monitoring ? std::move(*monitoring) : m_api->admit(head);
    })
{}

Result<> ExecutorService::open()
{
    if (const Result<> secured = m_settings.tls.secure(m_server); !secured)
        return secured;
    if (const Result<> made = makePrivateFolder(m_folder.filePath("logs")); !made)
        return made;
    if (const Result<> read = m_journal.open(); !read)
        return read;
    m_api.emplace(m_queue, m_logs, *m_settings.token, m_journal.startId());
    const Result<ListenAddress> address = m_server.listen(m_settings.listen);
    if (!address)
        return address.error().within("--listen");
    warnIfInTheClear(*address);
    qCInfo(executorLog).noquote() << "listening on" << address->url();
    m_registrar.join(*address, m_settings.advertise);
    return {};
}

Runner &ExecutorService::runnerFor(const Trigger &trigger)
{
    if (trigger.script || trigger.handler == commandHandlerName)
        return m_processes;
    return m_handlers;
}

ExecutorDetails ExecutorService::details() const
{
    QStringList handlers = m_handlers.names();
    if (m_settings.allowsScripts)
        handlers.append(commandHandlerName);
    return {m_journal.startId(), productVersion(), handlers, m_queue.runningCount(), m_queue.queuedCount()};
}

void ExecutorService::stop()
{
    const auto endRuns = [this] { m_queue.killAll(Reason::ExecutorStopped); };
    if (m_queue.isClosed()) {
        endRuns();
        return;
    }
    qCInfo(executorLog) << "stopping, with" << m_queue.runningCount() + m_queue.queuedCount() << "runs to finish";
    m_queue.close();
    QTimer::singleShot(m_settings.stopTimeout, Qt::PreciseTimer, this, endRuns);

    m_lastChance.setSingleShot(true);
    connect(&m_lastChance, &QTimer::timeout, this, &ExecutorService::stopped);
    connect(&m_queue, &RunQueue::becameEmpty, this, &ExecutorService::stopIfDone);
    connect(&m_reporter, &Reporter::allReported, this, &ExecutorService::stopIfDone);
    m_registrar.leave([this] {
        m_hasLeft = true;
        stopIfDone();
    });
    stopIfDone();
}

Duration ExecutorService::longestStop() const
{
    return m_settings.stopTimeout + m_settings.killGrace + timeToDeliverLastResults + timeToWindUp;
}

QString ExecutorService::status() const
{
    const QString standing = m_queue.isClosed() ? u"Stopping"_s
        : m_registrar.isRegistered()            ? "In the group " + m_settings.group
                                                : u"Waiting for an admin"_s;
    return standing + u": %1 running, %2 queued"_s.arg(m_queue.runningCount()).arg(m_queue.queuedCount());
}

void ExecutorService::stopIfDone()
{
    if (!m_queue.isEmpty())
        return;
    if (m_hasLeft && m_journal.unreported().empty())
        emit stopped();
    else if (!m_lastChance.isActive())
        m_lastChance.start(timeToDeliverLastResults);
}

} // namespace carillon
