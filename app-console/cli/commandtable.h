#pragma once

#include "command.h"

namespace carillon {

Command adminsCommand();
Command applyCommand();
Command auditCommand();
Command cleanCommand();
Command cronCommand();
Command cutOverCommand();
Command deleteCommand();
Command diffCommand();
Command drainCommand();
Command executorsCommand();
Command exportCommand();
Command flowCommand();
Command importCrontabCommand();
Command jobsCommand();
Command killCommand();
Command logsCommand();
Command nextCommand();
Command rerunCommand();
Command restoreCommand();
Command runCommand();
Command runsCommand();
Command startCommand();
Command stopCommand();
Command succeedCommand();
Command totalsCommand();
Command versionsCommand();
Command whyCommand();

std::vector<Command> alarmCommands();
std::vector<Command> backfillCommands();
std::vector<Command> calendarCommands();
std::vector<Command> channelCommands();
std::vector<Command> freezeCommands();
std::vector<Command> groupCommands();
std::vector<Command> groupTokenCommands();
std::vector<Command> secretCommands();
std::vector<Command> sessionCommands();
std::vector<Command> tokenCommands();
std::vector<Command> userCommands();

/// In the order of the help.
std::vector<Command> allCommands();

/// What holds for every command.
QString generalRemarks();
QString overallHelp(const std::vector<Command> &commands);
QString helpFor(const Command &command);

/// The command's own options, and those that every command has.
QList<QCommandLineOption> optionsOf(const Command &command);

} // namespace carillon
