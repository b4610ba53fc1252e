#include "processrunner.h"

#include "commands.h"
#include "datafolder.h"

#include <QDir>
#include <QFileInfo>

namespace carillon {

namespace {

std::vector<std::string> toUtf8(const QStringList &strings)
{
    std::vector<std::string> converted;
    converted.reserve(strings.size());
    for (const QString &text : strings)
        converted.push_back(text.toStdString());
    return converted;
}

Ending endingOf(const Result<SupervisorReport> &report)
{
    if (!report)
        return {false, report.error().detail};
    QStringList remarks{failureOf(*report)};
    const bool succeeded = remarks.removeAll(QString()) > 0;
    if (report->processesLeft > 0)
        remarks.append(u"processes left running in the background: %1"_s.arg(report->processesLeft));
    return {succeeded, remarks.join("; "), report->logSize, report->logError};
}

Ending withOutputIn(const QString &path, Ending ending)
{
    // Anything but a plain file could block the reading.
    QFile file(path);
    const QByteArray bytes =
        QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(longestResult + 1) : QByteArray();
    if (file.isOpen())
        file.remove();
    // Half a result could mislead its children.
    if (bytes.size() > longestResult && std::exchange(ending.succeeded, false))
        ending.message = u"the result has more than %1 bytes"_s.arg(longestResult);
    ending.output = QString::fromUtf8(bytes).remove(QChar::Null).trimmed();
    return ending;
}

} // namespace

ProcessRunner::ProcessRunner(const Options &options)
    : m_options(options)
    , m_scripts(options.scriptFolder)
    , m_supervisors(options.supervisorProgram, options.supervisorLock)
{
    // What is there was left by runs that the last executor did not see end. Without the folder, a script that
    // writes a result fails and says why.
    QDir(options.resultFolder).removeRecursively();
    std::ignore = makePrivateFolder(options.resultFolder);
}

Result<QStringList> ProcessRunner::programFor(const Trigger &trigger) const
{
    if (!m_options.isAllowed)
        return Error::invalid("scripts and commands are turned off on this executor");
    const TriggerExtras extras = trigger.extrasOrDefaults();
    if (!extras.workdir.isEmpty() && !QFileInfo(extras.workdir).isDir())
        return Error::invalid("the workdir " + quoted(extras.workdir) + " is not a folder on this executor");
    const QStringList path =
        QString(extras.env.value("PATH") + u':' + m_options.environment.value("PATH", "/usr/bin:/bin"))
            .split(u':', Qt::SkipEmptyParts);
    return trigger.script ? interpreterFor(trigger.script->language, path) : parseCommandLine(trigger.param, path);
}

Result<> ProcessRunner::check(const Trigger &trigger) const
{
    const Result<QStringList> program = programFor(trigger);
    return program ? Result<>() : program.error();
}

Result<Runner::Stop> ProcessRunner::start(const Trigger &trigger, RunSetup setup)
{
    Result<QStringList> command = programFor(trigger);
    if (!command)
        return command.error();
    const Result<ScriptFiles::Path> file = trigger.script ? m_scripts.fileFor(*trigger.script) : ScriptFiles::Path();
    if (!file)
        return file.error();
    if (trigger.script)
        *command << **file << trigger.param << QString::number(trigger.shard) << QString::number(trigger.shards);

    const QString resultFile =
        u"%1/%2-%3"_s.arg(m_options.resultFolder, trigger.key.id.text()).arg(toEpochMs(trigger.key.sentAt.instant));
    QProcessEnvironment environment = environmentFor(trigger, m_options.environment);
    environment.insert("CARILLON_RESULT_FILE", resultFile);
    const ProcessRequest request{toUtf8(*command),
                                 toUtf8(environment.toStringList()),
                                 trigger.extrasOrDefaults().workdir.toStdString(),
                                 setup.logPath.toStdString(),
                                 setup.logCap,
                                 m_options.killGrace,
                                 setup.textsToMask};
    return m_supervisors.run(
        request, [file, resultFile, ended = std::move(setup.ended)](const Result<SupervisorReport> &report) {
            ended(withOutputIn(resultFile, endingOf(report)));
        });
}

} // namespace carillon
