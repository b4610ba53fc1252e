#include "manualpage.h"

#include "commandtable.h"
#include "version.h"

namespace carillon {

namespace {

/// Text in which roff finds no markup. An indented line is an example, and keeps its shape.
QString prose(QString text)
{
    text.replace(u'\\', R"(\e)").replace(u'-', R"(\-)").replace(u'\'', R"(\(aq)").replace(u'"', R"(\(dq)");
    QString lines;
    for (const QString &line : text.split(u'\n', Qt::SkipEmptyParts))
        lines += (line.startsWith(u' ') ? u".nf\n%1\n.fi\n"_s : u"\\&%1\n"_s).arg(line);
    return lines;
}

QString listOf(const QList<QCommandLineOption> &options)
{
    QString list;
    for (const QCommandLineOption &option : options)
        list += ".TP\n.B " + prose("--" + option.names().constLast() + u' ' + option.valueName())
            + prose(option.description());
    return list;
}

QString sectionFor(const Command &command)
{
    return ".SS " + prose((QStringList{"carillon", command.name} + command.arguments).join(u' '))
        + prose(command.summary + u'.') + prose(command.details) + listOf(command.options);
}

} // namespace

QString manualPage(const std::vector<Command> &commands)
{
    QString page = uR"(.TH CARILLON 1 "" "carillon %1" "User Commands")"_s.arg(productVersion())
        + "\n.SH NAME\ncarillon \\- manage the jobs of a Carillon admin\n"
          ".SH SYNOPSIS\n.B carillon\n.I COMMAND\n[options]\n.SH DESCRIPTION\n"
        + prose(generalRemarks()) + ".SH OPTIONS\nEach command that calls an admin takes these.\n"
        + listOf(optionsOf({})) + ".SH COMMANDS\n";
    for (const Command &command : commands)
        page += sectionFor(command);
    return page + ".SH SEE ALSO\n.BR carillon\\-console (1),\n.BR carillon\\-admin (1),\n.BR carillon\\-executor (1)\n";
}

} // namespace carillon
