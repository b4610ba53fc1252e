#pragma once

#include "command.h"

namespace carillon {

Command applyCommand();
Command cronCommand();
Command deleteCommand();
Command drainCommand();
Command executorsCommand();
Command jobsCommand();
Command killCommand();
Command logsCommand();
Command rerunCommand();
Command restoreCommand();
Command runCommand();
Command runsCommand();
Command startCommand();
Command stopCommand();
Command versionsCommand();

/// In the order of the help.
std::vector<Command> allCommands();

QString overallHelp(const std::vector<Command> &commands);
QString helpFor(const Command &command);

/// The command's own options, and those that every command has.
QList<QCommandLineOption> optionsOf(const Command &command);

} // namespace carillon
