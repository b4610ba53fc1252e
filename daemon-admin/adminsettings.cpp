#include "adminsettings.h"

#include "datafolder.h"
#include "job.h"
#include "metrics.h"
#include "secrets.h"
#include "timetext.h"

#include <QDir>
#include <QRegularExpression>

namespace carillon {

namespace {

Result<QByteArray> parsePathPrefix(const QString &text)
{
    static const QRegularExpression shape(R"(\A((?:/[\w.~-]+)+)/?\z)");
    const QRegularExpressionMatch match = shape.match(text);
    return match.hasMatch() ? Result<QByteArray>(match.captured(1).toLatin1())
                            : Error::invalid(quoted(text) + " is not a path such as /carillon");
}

Result<QList<QPair<QHostAddress, int>>> parseSubnets(const QString &text)
{
    QList<QPair<QHostAddress, int>> subnets;
    for (const QString &item : text.split(u',')) {
        subnets.append(QHostAddress::parseSubnet(item.trimmed()));
        if (subnets.last().first.isNull())
            return Error::invalid(quoted(item) + " is not an IP address or a subnet such as 10.0.0.0/24");
    }
    return subnets;
}

Result<std::optional<Duration>> parseRetention(const QString &text)
{
    if (const Result<bool> isOn = parseBool(text); isOn && !*isOn)
        return std::optional<Duration>();
    const Result<Duration> retention = parseDuration(text);
    if (!retention || *retention < shortestRetention)
        return Error::invalid(quoted(text) + " is neither off nor a duration of at least 1h, such as 30d");
    return std::optional(*retention);
}

Result<QString> parseLinkAddress(const QString &text)
{
    const QUrl url("carillon://" + text, QUrl::StrictMode);
    const bool isSound =
        url.isValid() && !url.host().isEmpty() && url.userInfo().isEmpty() && url.authority() == text.toLower();
    return isSound ? Result<QString>(text) : Error::invalid(quoted(text) + " is not HOST:PORT");
}

Result<> checkTogether(const AdminSettings &admin)
{
    if (!admin.databaseAuthorities.isEmpty() && !admin.database)
        return Error{ErrorCode::Invalid, "--database-ca", "needs --database"};
    if (!admin.metricsToken.isEmpty()
        && (admin.metricsToken == admin.adminToken || admin.metricsToken == admin.executorToken))
        return Error{ErrorCode::Invalid, "metrics-token", "must differ from the other tokens"};
    for (const auto &[name, token] : {std::pair(u"executor-token"_s, admin.executorToken),
                                      {u"previous-executor-token"_s, admin.previousExecutorToken}}) {
        if (const Result<> strong = token ? checkExecutorToken(*token, admin.allowsWeakToken) : Result<>(); !strong)
            return strong.error().within(name);
        if (token == admin.adminToken && !admin.adminToken.isEmpty())
            return Error{ErrorCode::Invalid, name,
                         "must differ from admin-token, or every executor would be an administrator"};
    }
    return {};
}

} // namespace

Result<AdminSettings> AdminSettings::load(const QStringList &arguments, const std::function<void(Settings &)> &addMore)
{
    AdminSettings admin;
    Settings settings("Plans fires, sends runs to executors, keeps the history and serves the API.\n\n"
                      "With a command before the options, it does only that, also beside a running admin:\n"
                      "  import                 Bring over an XXL-JOB's database; \"import --help\" tells more.\n"
                      "  reset-password [USER]  Print a new password for the user (default: admin).\n"
                      "  forget-secrets         Drop the secrets and tokens whose key is lost.\n"
                      "  backup FILE            Write a copy of the SQLite database.\n\n"
                      "These are for an admin that is stopped:\n"
                      "  restore FILE           Put a backup in place, or into an empty --database.\n"
                      "  restored               Prepare a --database that was loaded from a dump.\n"
                      "  move                   Move from SQLite to an empty --database.");
    if (addMore)
        addMore(settings);
    settings.add("data", "DIR", "The folder for the SQLite database, the key and generated credentials.",
                 DataFolder::defaultPath("admin"), admin.dataFolder, parseNonEmpty);
    settings.add("listen", "HOST:PORT", "Where to serve clients and executors; port 0 picks a free one.",
                 "127.0.0.1:8080", admin.listen, ListenAddress::parse);
    settings.add("database", "URL", "Use mysql://USER:PASS@HOST:PORT/NAME in place of SQLite.", {}, admin.database,
                 DatabaseAddress::parse);
    settings.add("database-ca", "FILE", "Require TLS to MySQL, with a certificate from these PEM authorities.", {},
                 admin.databaseAuthorities, parseAuthoritiesFile);
    settings.add("key-file", "FILE", "The key of the secrets in the database. Default: secrets.key in the data folder.",
                 {}, admin.keyFile, parseNonEmpty);
    settings.add("admin-token", "TOKEN",
                 "The first administrator's API token, on an empty database. Generated if unset.", {}, admin.adminToken,
                 parseToken);
    settings.add("executor-token", "TOKEN", "The token between admins and executors. Generated if unset.", {},
                 admin.executorToken, parseExecutorToken);
    settings.add("previous-executor-token", "TOKEN", "Also valid, during a rotation.", {}, admin.previousExecutorToken,
                 parseExecutorToken);
    settings.add(weakTokenSetting, "on|off", "Accept an empty token or default_token, for a migration.", "off",
                 admin.allowsWeakToken, parseBool);
    admin.tls.addTo(settings);
    settings.add("path-prefix", "PATH", "Also serve below this path, for a proxy that passes it on.", {},
                 admin.proxy.pathPrefix, parsePathPrefix);
    settings.add("trusted-proxies", "NET[,NET]", "Believe X-Forwarded-For from these addresses.", {},
                 admin.proxy.trusted, parseSubnets);
    settings.add("retention", "DURATION", "How long runs and alarms stay in the history; off keeps them.", "30d",
                 admin.retention, parseRetention);
    settings.add("link-address", "HOST:PORT", "The address by which consoles know this admin, for the links in alarms.",
                 {}, admin.linkAddress, parseLinkAddress);
    addMetricsTokenTo(settings, admin.metricsToken);

    const Result<> loaded = settings.load(arguments, QProcessEnvironment::systemEnvironment());
    const Result<> valid = loaded ? checkTogether(admin) : loaded;
    return valid ? Result<AdminSettings>(admin) : valid.error();
}

QString AdminSettings::keyPath() const
{
    return keyFile.isEmpty() ? QDir(dataFolder).absoluteFilePath("secrets.key") : keyFile;
}

QString AdminSettings::sqlitePath() const
{
    return QDir(dataFolder).absoluteFilePath("carillon.sqlite");
}

DatabaseAddress AdminSettings::databaseAddress() const
{
    DatabaseAddress address = database.value_or(DatabaseAddress{.name = sqlitePath()});
    address.authoritiesFile = databaseAuthorities;
    return address;
}

Result<QString> parseAuthoritiesFile(const QString &path)
{
    // Qt splits its connection options there.
    if (path.contains(u';'))
        return Error::invalid("the path must have no semicolon");
    const Result<QList<QSslCertificate>> certificates = readCertificates(path);
    return certificates ? Result<QString>(path) : certificates.error();
}

} // namespace carillon
