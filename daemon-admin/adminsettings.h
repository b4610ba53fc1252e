#pragma once

#include "daemontls.h"
#include "databaseaddress.h"
#include "routetable.h"

namespace carillon {

struct AdminSettings
{
    QString dataFolder;
    ListenAddress listen;
    std::optional<DatabaseAddress> database;
    QString databaseAuthorities;
    QString keyFile;
    QByteArray adminToken;
    std::optional<QByteArray> executorToken;
    std::optional<QByteArray> previousExecutorToken;
    bool allowsWeakToken = false;
    DaemonTls tls;
    ProxySettings proxy;
    std::optional<Duration> retention; ///< None: for good
    QString linkAddress;
    QByteArray metricsToken;

    /// From these flags, and this process's variables and config file.
    static Result<AdminSettings> load(const QStringList &arguments,
                                      const std::function<void(Settings &)> &addMore = {});

    DatabaseAddress databaseAddress() const;
    QString sqlitePath() const;
    QString keyPath() const;
};

/// For a setting that names the authorities of a MySQL server.
Result<QString> parseAuthoritiesFile(const QString &path);

} // namespace carillon
