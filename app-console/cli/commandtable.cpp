#include "commandtable.h"

namespace carillon {

std::vector<Command> allCommands()
{
    std::vector<Command> commands{applyCommand(),         diffCommand(),    exportCommand(), jobsCommand(),
                                  startCommand(),         stopCommand(),    deleteCommand(), runCommand(),
                                  rerunCommand(),         succeedCommand(), runsCommand(),   whyCommand(),
                                  nextCommand(),          flowCommand(),    logsCommand(),   killCommand(),
                                  versionsCommand(),      restoreCommand(), totalsCommand(), cleanCommand(),
                                  executorsCommand(),     drainCommand(),   adminsCommand(), cronCommand(),
                                  importCrontabCommand(), cutOverCommand()};
    for (const auto family :
         {backfillCommands, freezeCommands, calendarCommands, alarmCommands, channelCommands, groupCommands,
          sessionCommands, userCommands, tokenCommands, secretCommands, groupTokenCommands})
        commands.append_range(family());
    commands.push_back(auditCommand());
    return commands;
}

QList<QCommandLineOption> optionsOf(const Command &command)
{
    QList<QCommandLineOption> options = command.options;
    if (command.needs != Needs::NoAdmin) {
        options.append(QCommandLineOption("url", "The admins, as a comma list, in place of CARILLON_URL.", "URL"));
        options.append(
            QCommandLineOption("tls-ca", "The PEM authorities to believe, in place of CARILLON_TLS_CA.", "FILE"));
    }
    if (command.needs == Needs::Token)
        options.append(QCommandLineOption("token", "The API token, in place of CARILLON_TOKEN.", "TOKEN"));
    options.append(QCommandLineOption({"h", "help"}, "Show this help."));
    return options;
}

QString generalRemarks()
{
    return "JOB is an id, group/name, or a name that only one group has. RUN is a run's id.\n"
           "CARILLON_URL names the admins (default http://127.0.0.1:8080), and CARILLON_TOKEN holds the API token.\n"
           "The exit code is 0 for success, 2 for a mistake in the input, and 1 for any other failure.\n";
}

QString overallHelp(const std::vector<Command> &commands)
{
    Table table;
    for (const Command &command : commands)
        table.add({"  " + command.name + u' ' + command.arguments.join(u' '), command.summary});
    return "Usage: carillon COMMAND [options]\n\nManages the jobs of a Carillon admin.\n\nCommands:\n" + table.text()
        + u'\n' + generalRemarks() + "\"carillon COMMAND --help\" tells more.\n";
}

QString helpFor(const Command &command)
{
    Table table;
    for (const QCommandLineOption &option : optionsOf(command))
        table.add({"  --" + option.names().constLast() + u' ' + option.valueName(), option.description()});
    const QString usage = (QStringList{"Usage: carillon", command.name} + command.arguments).join(u' ') + " [options]";
    const QString details = command.details.isEmpty() ? QString() : u'\n' + command.details;
    return usage + "\n\n" + command.summary + u'.' + details + "\n\nOptions:\n" + table.text();
}

} // namespace carillon
