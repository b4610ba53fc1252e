#include "croncommand.h"

#include "result.h"

#include <QRegularExpression>

namespace carillon {

namespace {

/// The command, and then each line of its input.
QStringList splitAtPercents(const QString &text)
{
    QStringList parts{QString()};
    for (qsizetype index = 0; index < text.size(); ++index) {
        if (text[index] == u'%') {
            parts.append(QString());
        } else if (text[index] == u'\\' && index + 1 < text.size()) {
            ++index;
            parts.last() += text[index] == u'%' ? u"%"_s : text.sliced(index - 1, 2);
        } else {
            parts.last() += text[index];
        }
    }
    return parts;
}

QString shellQuoted(QString text)
{
    return u'\'' + text.replace(u'\'', R"('\'')"_L1) + u'\'';
}

/// Then it can stand in the script as it is. A script also has arguments, which a command of cron's has not.
bool meansTheSameToBash(const QString &command, const QString &shell)
{
    static const QRegularExpression usesArguments(R"(\$\{?[\d@*#])");
    static const QRegularExpression differsFromSh(R"([\\{]|&>|\$'|\[\[|\becho\s+-|\bsource\b)");
    const QString program = shell.section(u'/', -1);
    return !command.contains(usesArguments)
        && (program == "bash" || (program == "sh" && !command.contains(differsFromSh)));
}

} // namespace

QString scriptOfCronCommand(const QString &command, const QString &shell)
{
    QStringList input = splitAtPercents(command);
    QString line = input.takeFirst().trimmed();
    if (!input.isEmpty() || !meansTheSameToBash(line, shell))
        line = shellQuoted(shell) + " -c " + shellQuoted(line);
    if (!input.isEmpty() && input.last().isEmpty())
        input.removeLast();
    if (!input.isEmpty()) {
        QString end = "END";
        while (input.contains(end))
            end += u'_';
        line += " <<'" + end + "'\n" + input.join(u'\n') + u'\n' + end;
    }
    return "cd ~ || exit\n" + line + u'\n';
}

QString nameForCronCommand(const QString &command)
{
    static const QRegularExpression preamble(R"(\A(?:(?:cd|test|sleep|\[)\s[^;&|]*[;&|]+\s*[({]?\s*)+)");
    static const QRegularExpression word(R"([^\s;&|<>%'"()]+)");
    static const QRegularExpression noName(
        R"(\A(?:-.*|.*=.*|[\d.]+[smh]?|.*\.lock|(?:ba|z|da)?sh|env|exec|flock|chronic|io?nice|nice|nohup|sudo|timeout|java|node|perl|ruby|(?:php|python)[\d.]*)\z)");
    static const QRegularExpression suffixOrOdd(R"(\.\w{1,4}\z|[^\w.-])",
                                                QRegularExpression::UseUnicodePropertiesOption);
    const QString rest = QString(command).remove(preamble);
    for (const QRegularExpressionMatch &match : word.globalMatch(rest)) {
        QString name = match.captured().section(u'/', -1, -1, QString::SectionSkipEmpty);
        if (!noName.match(name).hasMatch() && !name.remove(suffixOrOdd).isEmpty())
            return name.left(60);
    }
    return "job";
}

} // namespace carillon
