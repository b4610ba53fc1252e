#include "commands.h"

#include "backup.h"
#include "maintenance.h"

namespace carillon {

Result<QString> performCommand(const QStringList &words, const AdminSettings &settings, const Clock &clock)
{
    const auto is = [&words](const char *name, qsizetype arguments) {
        return words.first() == QLatin1StringView(name) && words.size() == arguments + 1;
    };
    if (is("reset-password", 0) || is("reset-password", 1))
        return resetPassword(settings, words.value(1, "admin"), clock);
    if (is("forget-secrets", 0))
        return forgetSecrets(settings, clock);
    if (is("backup", 1))
        return backUp(settings, words[1]);
    if (is("restore", 1))
        return restoreBackup(settings, words[1], clock);
    if (is("restored", 0))
        return markRestored(settings, clock);
    if (is("move", 0))
        return moveToMySql(settings, clock);
    return Error::invalid("unexpected " + quoted(words.join(u' '))
                          + "; the commands are import, reset-password [USER], forget-secrets, backup FILE, "
                            "restore FILE, restored and move");
}

} // namespace carillon
