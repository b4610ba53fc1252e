#include "crontab.h"

#include "croncommand.h"
#include "inputfile.h"
#include "jobrules.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QStandardPaths>

namespace carillon {

namespace {

constexpr qint64 largestCrontab = qint64(16) << 20;

struct Entry
{
    QString timing;
    QString command;
};

/// A dash in front only keeps cron from logging the job.
std::optional<Entry> entryOf(const QString &line)
{
    static const QRegularExpression shape(R"(\A-?(@\S+|(?=[\d*~])(?:\S+\s+){4}\S+)\s+(\S.*))",
                                          QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch match = shape.match(line);
    return match.hasMatch() ? std::optional(Entry{match.captured(1), match.captured(2)}) : std::nullopt;
}

std::optional<std::pair<QString, QString>> variableOf(const QString &line)
{
    static const QRegularExpression shape(R"(\A(["']?)([^\s=@"'*\d][^\s="']*)\1\s*=\s*(?:(["'])(.*)\3|(.*))\z)",
                                          QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch match = shape.match(line);
    return match.hasMatch() ? std::optional(std::pair(match.captured(2), match.captured(4) + match.captured(5)))
                            : std::nullopt;
}

/// The user, and the command after it.
QRegularExpressionMatch splitUser(const QString &command)
{
    static const QRegularExpression shape(R"(\A([a-z_][\w.-]*\$?)\s+(\S.*))",
                                          QRegularExpression::CaseInsensitiveOption
                                              | QRegularExpression::UseUnicodePropertiesOption);
    return shape.match(command);
}

bool isSurelyAProgram(const QString &word)
{
    static const QStringList alsoUsers{"backup", "daemon", "docker", "git",      "mail", "man",
                                       "mysql",  "nginx",  "node",   "postgres", "sync"};
    // The crontab may come from a machine that has more of them than this one.
    static const QStringList usual{"cd", "curl", "java", "php", "python", "python3", "rsync", "wget"};
    return !alsoUsers.contains(word) && (usual.contains(word) || !QStandardPaths::findExecutable(word).isEmpty());
}

/// `backup /srv/x.sh` can be a command with its argument, or a user with a command.
Result<Crontab::Kind> kindOf(const QString &path, const QStringList &lines)
{
    static const QRegularExpression systemPlace(R"((\A/etc/crontab|/cron\.d/[^/]+)\z)");
    static const QStringList accounts{"root", "nobody", "www-data", "apache", "daemon"};
    if (systemPlace.match(QFileInfo(path).absoluteFilePath()).hasMatch())
        return Crontab::Kind::System;

    QStringList firstWords;
    for (const QString &line : lines) {
        if (const std::optional<Entry> entry = entryOf(line); entry && !line.startsWith(u'#') && !variableOf(line))
            firstWords.append(splitUser(entry->command).captured(1));
    }
    firstWords.removeDuplicates();
    const auto account = std::ranges::find_first_of(firstWords, accounts);
    const bool hasProgram =
        std::ranges::any_of(firstWords, [](const QString &word) { return word.isEmpty() || isSurelyAProgram(word); });
    if (firstWords.isEmpty() || hasProgram != (account != firstWords.end()))
        return account == firstWords.end() ? Crontab::Kind::User : Crontab::Kind::System;
    return Error{ErrorCode::Invalid, nameOfInput(path),
                 Crontab::tr("%1 can be a user or a program; say whether this is a user's crontab or the system's")
                     .arg(quoted(hasProgram ? *account : firstWords.first()))};
}

/// Goes through the lines as cron does: a variable holds for those below it.
class Reader
{
public:
    Reader(const Crontab::Options &options, Crontab::Kind kind) : m_options(options), m_kind(kind), m_zone(options.zone)
    {}

    Result<> take(int number, const QString &line)
    {
        m_line = number;
        if (line.isEmpty() || line.startsWith(u'#')) {
            noteComment(line.mid(1).trimmed());
            return {};
        }
        const QString title = std::exchange(m_comment, {});
        if (line.contains(QChar::ReplacementCharacter))
            return Error::invalid(Crontab::tr("it is not UTF-8"));
        if (const auto variable = variableOf(line))
            return setVariable(variable->first, variable->second);
        const std::optional<Entry> entry = entryOf(line);
        return entry ? addJob(*entry, title)
                     : Error::invalid(Crontab::tr("expected five time fields and a command, or NAME=VALUE"));
    }

    Crontab crontab;

private:
    void remark(const QString &text)
    {
        crontab.remarks.append(Crontab::tr("Line %1: %2").arg(QString::number(m_line), text));
    }

    /// Neither a line that is commented out nor the ruler of the fields describes the job below it.
    void noteComment(const QString &text)
    {
        static const QRegularExpression noTitle(R"(\A(?:[-*|#=@]|\d[\d,/*-]*\s+[\d*]|m\s+h\s|\w+=))");
        m_comment = noTitle.match(text).hasMatch() || text.contains(QChar::ReplacementCharacter)
            ? QString()
            : shortened(printable(text), 255);
    }

    Result<> setVariable(const QString &name, const QString &value)
    {
        static const QStringList cronsOwn{"MAILFROM", "CONTENT_TYPE", "CONTENT_TRANSFER_ENCODING", "RANDOM_DELAY"};
        if (name == "CRON_TZ")
            return assignFrom(value.isEmpty() ? m_options.zone : TimeZone::named(value), m_zone);
        if (name == "MAILTO") {
            setEmails(value);
        } else if (cronsOwn.contains(name) || !checkEnvironment({{name, value}})) {
            remark(Crontab::tr("the variable %1 is left out").arg(quoted(name)));
        } else {
            m_variables.insert(name, value);
        }
        return {};
    }

    void setEmails(const QString &list)
    {
        static const QRegularExpression between(R"([\s,]+)");
        m_emails = list.split(between, Qt::SkipEmptyParts);
        m_emails.removeDuplicates();
        if (m_emails.removeIf([](const QString &email) { return !checkEmail(email); }) > 0)
            remark(Crontab::tr("of MAILTO, only whole e-mail addresses are kept"));
        else if (!m_emails.isEmpty())
            remark(
                Crontab::tr("MAILTO becomes the jobs' e-mail list; their output goes to the log, and is not mailed"));
    }

    QString freeName(const QString &wanted)
    {
        QString name = wanted;
        while (m_names.contains(name))
            name = wanted + u'-' + QString::number(++m_namesakes[wanted] + 1);
        m_names.insert(name);
        return name;
    }

    Result<> addJob(Entry entry, const QString &title)
    {
        JobSpec job{.group = m_options.group, .title = title, .emails = m_emails, .env = m_variables};
        if (entry.command.startsWith("? "_L1) || entry.command.startsWith("* "_L1))
            return Error::invalid(Crontab::tr("a crontab has five time fields, and this line has more"));
        if (entry.timing == "@reboot")
            remark(Crontab::tr("there is no @reboot, so the job runs only by hand"));
        else if (const Result<> timed = assignFrom(CronSchedule::parse(entry.timing, m_zone), job.schedule); !timed)
            remark(Crontab::tr("the job runs only by hand until it has a schedule: %1").arg(timed.error().text()));

        if (m_kind == Crontab::Kind::System) {
            const QRegularExpressionMatch parts = splitUser(entry.command);
            if (!parts.hasMatch())
                return Error::invalid(Crontab::tr("expected a user and a command"));
            entry.command = parts.captured(2);
            remark(Crontab::tr("the job runs as the executor's user, and not as %1").arg(parts.captured(1)));
        }
        static const QRegularExpression flags(R"(\A(?:-[nqs]+\s+)+)");
        if (const QRegularExpressionMatch match = flags.match(entry.command); match.hasMatch()) {
            remark(Crontab::tr("cron's flag %1 is left out").arg(match.captured().trimmed()));
            entry.command.remove(flags);
        }
        job.name = freeName(nameForCronCommand(entry.command));
        job.script = {Language::Shell, scriptOfCronCommand(entry.command, m_variables.value("SHELL", "/bin/sh"))};
        const Result<> valid = checkAndTidy(job);
        crontab.jobs.jobs.push_back({job});
        return valid;
    }

    Crontab::Options m_options;
    Crontab::Kind m_kind;
    int m_line = 0;
    TimeZone m_zone;
    QString m_comment;
    QStringList m_emails;
    QMap<QString, QString> m_variables;
    QSet<QString> m_names;
    QHash<QString, int> m_namesakes;
};

} // namespace

Result<Crontab> Crontab::read(const QString &path, const Options &options)
{
    Result<QStringList> lines = readInputLines(path, largestCrontab);
    if (!lines)
        return Error{ErrorCode::Invalid, lines.error().subject, lines.error().detail};
    for (QString &line : *lines)
        line = line.trimmed();
    const Result<Kind> kind = options.kind ? *options.kind : kindOf(path, *lines);
    if (!kind)
        return kind.error();

    Reader reader(options, *kind);
    for (int number = 1; number <= lines->size(); ++number) {
        if (const Result<> taken = reader.take(number, lines->at(number - 1)); !taken)
            return Error{ErrorCode::Invalid, nameOfInput(path) + u':' + QString::number(number), taken.error().text()};
    }
    if (reader.crontab.jobs.jobs.empty())
        return Error{ErrorCode::Invalid, nameOfInput(path), tr("it has no jobs")};
    return reader.crontab;
}

} // namespace carillon
