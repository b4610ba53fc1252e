#include "supervisorpool.h"

#include "datafolder.h"

#include <QFileInfo>
#include <QLoggingCategory>
#include <QProcess>

#include <csignal>
#include <dlfcn.h>
#include <span>
#include <sys/file.h>
#include <thread>

namespace carillon {

namespace {

Q_LOGGING_CATEGORY(supervisorLog, "carillon.supervisors", QtInfoMsg)

} // namespace

/// One supervisor process. Deletes itself when that has ended.
class Supervisor : public QProcess
{
public:
    Supervisor(const QString &program, const QString &lockFile, QObject *parent) : QProcess(parent)
    {
        setProcessChannelMode(ForwardedErrorChannel);
        // Scripts can read it, so it holds nothing of the executor's.
        setEnvironment({"LC_ALL=C"});
        connect(this, &QProcess::readyReadStandardOutput, this, &Supervisor::readReports);
        connect(this, &QProcess::finished, this, [this] { noteDeath("its supervisor process was killed"); });
        // Queued, because a failure to start can come from within start().
        connect(
            this, &QProcess::errorOccurred, this,
            [this](ProcessError error) {
                if (error == FailedToStart)
                    noteDeath("cannot start a supervisor process: " + errorString());
            },
            Qt::QueuedConnection);
        start(program, {lockFile});
    }

    ~Supervisor() override
    {
        // Without its input it ends by itself, and takes with it a run that is still going.
        disconnect(this);
        closeWriteChannel();
        waitForFinished(m_ended ? 5000 : 100);
    }

    void run(const ProcessRequest &request, Callback<SupervisorReport> ended)
    {
        m_ended = std::move(ended);
        putChar(char(SupervisorOrder::Start));
        write(QByteArray::fromStdString(request.encode()));
    }

    void stopRun() { putChar(char(SupervisorOrder::Stop)); }

private:
    void readReports()
    {
        for (SupervisorReport report; bytesAvailable() >= qint64(sizeof report);) {
            read(reinterpret_cast<char *>(&report), sizeof report);
            m_processId = report.kind == SupervisorReport::Kind::Started ? report.processId : 0;
            if (report.kind == SupervisorReport::Kind::Ended)
                std::exchange(m_ended, {})(report);
        }
    }

    void noteDeath(const QString &cause)
    {
        if (m_processId > 0)
            ::kill(-m_processId, SIGKILL);
        if (m_ended)
            std::exchange(m_ended, {})(Error{ErrorCode::Unavailable, {}, cause});
        deleteLater();
    }

    Callback<SupervisorReport> m_ended;
    int m_processId = 0;
};

SupervisorPool::SupervisorPool(const QString &program, const QString &lockFile)
    : m_program(program)
    , m_lockFile(lockFile)
{
    connect(&m_tidyTimer, &QTimer::timeout, this, &SupervisorPool::retireUnused);
    m_tidyTimer.start(1min);
}

void SupervisorPool::waitForPredecessors(const QString &lockFile, Duration patience)
{
    constexpr Duration pause = 20ms;
    QFile lock(lockFile);
    if (!lock.open(QIODevice::ReadWrite, privateFile))
        return;
    for (Duration waited{}; flock(lock.handle(), LOCK_EX | LOCK_NB) != 0 && waited < patience; waited += pause) {
        if (waited == 10 * pause)
            qCInfo(supervisorLog) << "waiting for the runs of the last process to end";
        std::this_thread::sleep_for(pause);
    }
}

Result<QString> SupervisorPool::findProgram()
{
    Dl_info library{};
    dladdr(reinterpret_cast<void *>(&SupervisorPool::findProgram), &library);
    const QFileInfo program(QFileInfo(QFile::decodeName(library.dli_fname)).canonicalPath()
                            + "/carillon/carillon-supervisor");
    if (!program.isExecutable())
        return Error{ErrorCode::NotFound, program.filePath(), "is missing, and scripts cannot run without it"};
    return program.filePath();
}

std::function<void()> SupervisorPool::run(const ProcessRequest &request, Callback<SupervisorReport> ended)
{
    std::erase_if(m_idle, [](const Supervisor *idle) { return !idle || idle->state() == QProcess::NotRunning; });
    if (m_idle.empty())
        m_idle.emplace_back(new Supervisor(m_program, m_lockFile, this));
    Supervisor *supervisor = m_idle.back();
    m_idle.pop_back();
    m_fewestIdle = std::min(m_fewestIdle, m_idle.size());

    supervisor->run(request, [this, supervisor, ended = std::move(ended)](const Result<SupervisorReport> &report) {
        if (report && report->processesLeft == 0)
            m_idle.emplace_back(supervisor);
        ended(report);
    });
    return [supervisor] { supervisor->stopRun(); };
}

void SupervisorPool::retireUnused()
{
    const std::span unused(m_idle.begin(), std::min(m_fewestIdle, m_idle.size()));
    for (Supervisor *supervisor : unused) {
        if (supervisor)
            supervisor->closeWriteChannel();
    }
    m_idle.erase(m_idle.begin(), m_idle.begin() + std::ssize(unused));
    m_fewestIdle = m_idle.size();
}

} // namespace carillon
