#pragma once

#include "childprocess.h"
#include "databaseaddress.h"

#include <QTemporaryDir>

#include <memory>

namespace carillon {

/// A MariaDB server of the test's own, at its default settings, in a temporary folder and on a free loopback port.
/// If the variable MYSQL_SERVER names a `mysqld`, it is that server instead.
class MariaDb
{
public:
    explicit MariaDb(const QStringList &options = {});

    /// Makes an empty database, and returns its URL.
    QString createDatabase();

    void start();
    void crash() { m_server.reset(); }
    ChildProcess &process() { return *m_server; }
    /// As root.
    Finished runSql(const QString &sql) const;

private:
    QStringList commonOptions() const;

    QTemporaryDir m_folder;
    QString m_mysqlServer = qEnvironmentVariable("MYSQL_SERVER");
    QStringList m_options;
    quint16 m_port = freePort();
    int m_databases = 0;
    std::unique_ptr<ChildProcess> m_server;
};

} // namespace carillon
