#include "childprocess.h"

#include "testing.h"

#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTcpServer>
#include <QTimer>

#include <csignal>
#include <sys/prctl.h>

namespace carillon {

ChildProcess::ChildProcess(const QString &program, const QStringList &arguments, const Variables &variables)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString &name : environment.keys()) {
        if (name.startsWith("CARILLON_"_L1) || name.endsWith("_proxy"_L1, Qt::CaseInsensitive))
            environment.remove(name);
    }
    for (const auto &[name, value] : variables.asKeyValueRange())
        environment.insert(name, value);
    setProcessEnvironment(environment);
    setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
    connect(this, &QProcess::readyReadStandardOutput, this, [this] { m_output += readAllStandardOutput(); });
    connect(this, &QProcess::readyReadStandardError, this, [this] { m_errors += readAllStandardError(); });
    start(program, arguments);
    if (!waitForStarted())
        abandon("cannot start " + program + ": " + errorString());
}

ChildProcess::~ChildProcess()
{
    const bool hasCrashed = state() == NotRunning && exitStatus() == CrashExit && exitCode() != SIGKILL;
    crash();
    if (hasCrashed || errors().contains("Sanitizer"_L1) || errors().contains("runtime error:"_L1))
        QTest::qFail(qPrintable(program() + " crashed:\n" + errors().right(6000)), __FILE__, __LINE__);
    else if ((QTest::testObject() && QTest::currentTestFailed()) || std::uncaught_exceptions() > 0)
        qInfo().noquote() << program() << "said:\n" << errors().right(3000);
}

QString ChildProcess::waitForLog(const QString &pattern)
{
    const QRegularExpression expression(pattern);
    waitUntil([&] { return errors().contains(expression) || state() == NotRunning; }, pattern + " from " + program(),
              60s);
    const QRegularExpressionMatch match = expression.match(errors());
    if (!match.hasMatch())
        abandon(program() + " has ended: " + errors());
    return match.captured(1);
}

int ChildProcess::waitForExit(Duration patience)
{
    QEventLoop loop;
    connect(this, &QProcess::finished, &loop, &QEventLoop::quit);
    QTimer::singleShot(patience, &loop, &QEventLoop::quit);
    if (state() != NotRunning)
        loop.exec();
    if (state() != NotRunning)
        abandon(program() + u' ' + arguments().join(u' ') + " has not ended");
    return exitStatus() == NormalExit ? exitCode() : -1;
}

void ChildProcess::sendSignal(int signal) const
{
    if (processId() > 0)
        ::kill(pid_t(processId()), signal);
}

int ChildProcess::stop()
{
    sendSignal(SIGTERM);
    return waitForExit();
}

void ChildProcess::crash()
{
    sendSignal(SIGKILL);
    waitForFinished();
}

qint64 ChildProcess::memory(const QByteArray &field) const
{
    const QByteArray status = readFile(u"/proc/%1/status"_s.arg(processId()));
    return status.mid(status.indexOf(field + ':') + field.size() + 1).simplified().split(' ').constFirst().toLongLong();
}

Finished runToEnd(const QString &program, const QStringList &arguments, const Variables &variables, Duration patience,
                  const QByteArray &input)
{
    ChildProcess process(program, arguments, variables);
    process.write(input);
    process.closeWriteChannel();
    const int exitCode = process.waitForExit(patience);
    return {exitCode, process.output(), process.errors()};
}

quint16 freePort()
{
    for (QTcpServer probe;;) {
        if (probe.listen(QHostAddress::LocalHost, QRandomGenerator::global()->bounded(11'000, 32'000)))
            return probe.serverPort();
    }
}

} // namespace carillon
