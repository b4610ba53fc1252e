#include "adminsettings.h"

#include "datafolder.h"
#include "secrets.h"
#include "settings.h"

#include <QCoreApplication>

namespace carillon {

Result<AdminSettings> AdminSettings::load()
{
    AdminSettings admin;
    Settings settings("Plans fires, sends runs to executors, keeps the history and serves the API.");
    settings.add("data", "DIR", "The folder for the SQLite database and generated credentials.",
                 DataFolder::defaultPath("admin"), admin.dataFolder, parseNonEmpty);
    settings.add("listen", "HOST:PORT", "Where to serve clients and executors; port 0 picks a free one.",
                 "127.0.0.1:8080", admin.listen, ListenAddress::parse);
    settings.add("database", "URL", "Use mysql://USER:PASS@HOST:PORT/NAME in place of SQLite.", {}, admin.database,
                 DatabaseAddress::parse);
    settings.add("admin-token", "TOKEN",
                 "The first administrator's API token, on an empty database. Generated if unset.", {}, admin.adminToken,
                 parseToken);
    settings.add("executor-token", "TOKEN", "The token between admins and executors. Generated if unset.", {},
                 admin.executorToken, parseToken);

    const Result<> loaded = settings.load(QCoreApplication::arguments(), QProcessEnvironment::systemEnvironment());
    return loaded ? Result<AdminSettings>(admin) : loaded.error();
}

} // namespace carillon
