#include "mariadb.h"

#include "testing.h"

#include <unistd.h>

namespace carillon {

MariaDb::MariaDb(const QStringList &options) : m_options(options)
{
    const Finished installed = !m_mysqlServer.isEmpty()
        ? runToEnd(m_mysqlServer, commonOptions() << "--initialize-insecure")
        : runToEnd("mariadb-install-db",
                   commonOptions() << "--auth-root-authentication-method=normal" << "--skip-test-db");
    if (installed.exitCode != 0)
        abandon("cannot make the database's files: " + installed.errors);
    start();
    runSql("CREATE USER carillon@'127.0.0.1' IDENTIFIED BY 'p@ss/word'");
}

QStringList MariaDb::commonOptions() const
{
    QStringList options{"--no-defaults", "--datadir=" + m_folder.filePath("data"), "--tmpdir=" + m_folder.path()};
    return geteuid() == 0 ? options << "--user=root" : options;
}

void MariaDb::start()
{
    const QStringList options{"--bind-address=127.0.0.1", u"--port=%1"_s.arg(m_port), "--skip-name-resolve",
                              "--socket=" + m_folder.filePath("socket")};
    // MySQL's second protocol would listen on every interface.
    m_server = m_mysqlServer.isEmpty()
        ? std::make_unique<ChildProcess>("/usr/sbin/mariadbd", commonOptions() + options + m_options)
        : std::make_unique<ChildProcess>(m_mysqlServer, commonOptions() + options + m_options << "--mysqlx=OFF");
    m_server->waitForLog("ready for connections");
}

Finished MariaDb::runSql(const QString &sql) const
{
    Finished client =
        runToEnd("mariadb", {"--no-defaults", "--socket=" + m_folder.filePath("socket"), "-uroot", "-e", sql});
    if (client.exitCode != 0)
        abandon(client.errors);
    return client;
}

QString MariaDb::createDatabase()
{
    const QString name = u"carillon%1"_s.arg(++m_databases);
    runSql(u"CREATE DATABASE %1; GRANT ALL ON %1.* TO carillon@'127.0.0.1'"_s.arg(name));
    return u"mysql://carillon:p%40ss%2Fword@127.0.0.1:"_s + QString::number(m_port) + u'/' + name;
}

} // namespace carillon
