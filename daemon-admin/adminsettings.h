#pragma once

#include "databaseaddress.h"
#include "httpserver.h"

namespace carillon {

struct AdminSettings
{
    QString dataFolder;
    ListenAddress listen;
    std::optional<DatabaseAddress> database;
    QByteArray adminToken;
    QByteArray executorToken;

    /// From this process's flags, variables and config file.
    static Result<AdminSettings> load();
};

} // namespace carillon
