#include "commands.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QStandardPaths>

#include <cstring>
#include <sys/wait.h>

namespace carillon {

namespace {

/// With these, a script or a program that it starts would take itself for the service.
bool isFromSystemd(const QString &variable)
{
    static const QRegularExpression names(
        R"(\A(NOTIFY_SOCKET|WATCHDOG_(PID|USEC)|LISTEN_(PID|FDS|FDNAMES)|(CREDENTIALS|STATE)_DIRECTORY|JOURNAL_STREAM)"
        R"(|INVOCATION_ID|SYSTEMD_EXEC_PID|MANAGERPID|MEMORY_PRESSURE_(WATCH|WRITE))\z)");
    return variable.contains(names);
}

QString findProgram(const QString &name, const QStringList &path)
{
    if (name.contains(u'/'))
        return name;
    return QStandardPaths::findExecutable(name, path);
}

QStringList programsFor(Language language)
{
    switch (language) {
    case Language::Shell:
        return {"bash"};
    case Language::Python:
        return {"python3"};
    case Language::Python2:
        return {"python2", "python"};
    case Language::Node:
        return {"node"};
    case Language::Php:
        return {"php"};
    case Language::PowerShell:
        return {"pwsh", "powershell"};
    case Language::Groovy:
        return {};
    }
    Q_UNREACHABLE();
}

} // namespace

Result<QStringList> interpreterFor(Language language, const QStringList &path)
{
    const QStringList names = programsFor(language);
    if (names.isEmpty())
        return Error::invalid("a Groovy script runs only on XXL-JOB's Java executor");
    for (const QString &name : names) {
        const QString program = findProgram(name, path);
        if (program.isEmpty())
            continue;
        if (language == Language::PowerShell)
            return QStringList{program, "-NoProfile", "-NonInteractive", "-File"};
        return QStringList{program};
    }
    return Error::invalid(u"a %1 script needs %2, which is in neither the job's nor the executor's PATH"_s.arg(
        nameOf(language), names.join(" or ")));
}

Result<QStringList> parseCommandLine(const QString &line, const QStringList &path)
{
    static const QRegularExpression whiteSpace(R"(\s+)");
    // XXL-JOB 2.3 to 2.5 took the whole line as the program, so a path with spaces works there.
    const QFileInfo whole(line.trimmed());
    QStringList words = whole.isAbsolute() && whole.isFile() ? QStringList{whole.filePath()}
                                                             : line.split(whiteSpace, Qt::SkipEmptyParts);
    if (words.isEmpty())
        return Error::invalid("commandJobHandler needs a command line as its parameter");
    const QString program = findProgram(words.first(), path);
    if (program.isEmpty())
        return Error::invalid(quoted(words.first()) + " is in neither the job's nor the executor's PATH");
    words.first() = program;
    return words;
}

QProcessEnvironment inheritableEnvironment(QProcessEnvironment own, const QByteArray &token)
{
    const QString secret = QString::fromLatin1(token);
    // A short token may well be part of an innocent value.
    const bool isDistinctive = secret.size() >= 16;
    for (const QString &name : own.keys()) {
        if (name.startsWith("CARILLON_"_L1) || isFromSystemd(name)
            || (isDistinctive ? own.value(name).contains(secret) : !secret.isEmpty() && own.value(name) == secret))
            own.remove(name);
    }
    // Or Python would hold its output back until the end, and the live log would show nothing.
    if (!own.contains("PYTHONUNBUFFERED"))
        own.insert("PYTHONUNBUFFERED", "1");
    return own;
}

QProcessEnvironment environmentFor(const Trigger &trigger, QProcessEnvironment inherited)
{
    const TriggerExtras extras = trigger.extrasOrDefaults();
    for (const auto *variables : {&extras.env, &extras.secrets}) {
        for (const auto &[name, value] : variables->asKeyValueRange())
            inherited.insert(name, value);
    }
    inherited.insert("CARILLON_JOB", extras.jobName);
    inherited.insert("CARILLON_JOB_ID", trigger.job.text());
    inherited.insert("CARILLON_FIRE_ID", extras.fire.text());
    inherited.insert("CARILLON_RUN_ID", trigger.key.id.text());
    inherited.insert("CARILLON_ATTEMPT", QString::number(extras.attempt));
    inherited.insert("CARILLON_SHARD", QString::number(trigger.shard));
    inherited.insert("CARILLON_SHARDS", QString::number(trigger.shards));
    inherited.insert("CARILLON_DUE", formatInstant(extras.due.instant));
    return inherited;
}

QString failureOf(const SupervisorReport &report)
{
    if (report.startError != 0)
        return "cannot start the process: " + qt_error_string(report.startError);
    if (WIFSIGNALED(report.waitStatus))
        return u"ended by signal %1 (%2)"_s.arg(WTERMSIG(report.waitStatus))
            .arg(QLatin1StringView(sigdescr_np(WTERMSIG(report.waitStatus))));
    return WEXITSTATUS(report.waitStatus) == 0 ? QString() : u"exit code %1"_s.arg(WEXITSTATUS(report.waitStatus));
}

} // namespace carillon
