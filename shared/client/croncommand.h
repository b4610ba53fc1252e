#pragma once

#include <QString>

namespace carillon {

/// A Bash script that does what cron does with a crontab's command: it starts in the home folder, under that shell,
/// with what follows the first % as its input.
QString scriptOfCronCommand(const QString &command, const QString &shell);

/// After the program or script that it runs.
QString nameForCronCommand(const QString &command);

} // namespace carillon
