#include "executorsettings.h"

#include "datafolder.h"
#include "jobrules.h"
#include "metrics.h"
#include "secrets.h"
#include "serverlist.h"
#include "stocksettings.h"

#include <QHostInfo>
#include <QNetworkInterface>

namespace carillon {

namespace {

template<auto check>
Result<QString> parseChecked(const QString &text)
{
    const Result<> valid = check(text);
    return valid ? Result<QString>(text) : valid.error();
}

Result<QString> parseAddress(const QString &text)
{
    const Result<> valid = checkAddress(withScheme(text));
    return valid ? Result<QString>(text) : valid.error();
}

Result<qint64> parseCount(const QString &text)
{
    return parseInteger(text, 1, 100'000);
}

auto durationFrom(Duration least, Duration most)
{
    return [=](const QString &text) -> Result<Duration> {
        Result<Duration> duration = parseDuration(text);
        if (duration && (*duration < least || *duration > most))
            return Error::invalid("must be from " + formatDuration(least) + " to " + formatDuration(most));
        return duration;
    };
}

bool isThisMachine(const QString &host)
{
    const QHostAddress literal(host);
    const QList<QHostAddress> addresses = literal.isNull() ? QHostInfo::fromName(host).addresses() : QList{literal};
    return std::ranges::any_of(addresses, [](const QHostAddress &address) {
        return address.isLoopback() || QNetworkInterface::allAddresses().contains(address);
    });
}

Result<> checkTogether(const ExecutorSettings &executor)
{
    if (executor.group.isEmpty())
        return Error{ErrorCode::Invalid, "--group", "is needed: the name of the group whose jobs this executor runs"};
    if (!executor.token)
        return Error{ErrorCode::Invalid, "CARILLON_EXECUTOR_TOKEN",
                     "is needed; a packaged admin keeps it in /etc/carillon/credentials/admin/executor-token, and one "
                     "that was given none in credentials.env in its data folder"};
    if (const Result<> strong = checkExecutorToken(*executor.token, executor.allowsWeakToken); !strong)
        return strong.error().within("executor-token");
    if (!executor.metricsToken.isEmpty() && executor.metricsToken == executor.token)
        return Error{ErrorCode::Invalid, "metrics-token", "must differ from executor-token"};
    for (const QUrl &admin : executor.admins) {
        if (executor.listen.host.isLoopback() && executor.advertise.isEmpty() && !isThisMachine(admin.host()))
            return Error{ErrorCode::Invalid, "--listen",
                         u"the admin on %1 cannot reach an executor that listens on %2; use --listen 0.0.0.0:%3"_s.arg(
                             admin.host(), executor.listen.host.toString(), QString::number(executor.listen.port))};
    }
    return {};
}

} // namespace

Result<ExecutorSettings> ExecutorSettings::load(const QStringList &arguments)
{
    ExecutorSettings executor;
    Settings settings("Runs the scripts and handlers of one group's jobs, and keeps their logs.");
    const QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    settings.addSource("xxl-job-config",
                       "Take what is not set otherwise from a stock executor's properties or YAML file.",
                       [&](const QString &path) { return readStockSettings(path, environment); });
    settings.add("data", "DIR", "The folder for the journal and the logs.", DataFolder::defaultPath("executor"),
                 executor.dataFolder, parseNonEmpty);
    settings.add("listen", "HOST:PORT", "Where admins call this executor; port 0 picks a free one.", "127.0.0.1:9999",
                 executor.listen, ListenAddress::parse);
    settings.add("admin", "URL[,URL]", "The admins.", "http://127.0.0.1:8080", executor.admins, parseServerList);
    settings.add("group", "NAME", "The group to join.", {}, executor.group, parseChecked<checkGroupName>);
    settings.add("executor-token", "TOKEN", "The token between admins and executors.", {}, executor.token,
                 parseExecutorToken);
    settings.add(weakTokenSetting, "on|off", "Accept an empty token or default_token, for a migration.", "off",
                 executor.allowsWeakToken, parseBool);
    executor.tls.addTo(settings);
    settings.add("advertise", "URL",
                 "The address to register, or just its host, if admins cannot use the one that this executor finds.",
                 {}, executor.advertise, parseAddress);
    settings.add("scripts", "on|off", "Whether to run scripts and commands.", "on", executor.allowsScripts, parseBool);
    settings.add("max-runs", "N", "Runs at once.", "200", executor.runLimits.runsAtOnce, parseCount);
    settings.add("max-queue", "N", "Queued runs of one job.", "100", executor.runLimits.queuedPerJob, parseCount);
    settings.add("kill-grace", "DURATION", "The time from TERM to KILL.", "5s", executor.killGrace,
                 durationFrom(0s, 1h));
    settings.add("stop-timeout", "DURATION", "How long runs may go on after SIGTERM.", "60s", executor.stopTimeout,
                 durationFrom(0s, longestTimeout));
    settings.add("log-cap", "SIZE", "The largest log of one run.", "2GiB", executor.logLimits.perRun, parseByteSize);
    settings.add("log-total", "SIZE", "The room for all logs.", "10GiB", executor.logLimits.total, parseByteSize);
    settings.add("log-age", "DURATION", "How long logs are kept.", "30d", executor.logLimits.age,
                 durationFrom(1s, 3650 * 24h));
    addMetricsTokenTo(settings, executor.metricsToken);

    const Result<> loaded = settings.load(arguments, environment);
    const Result<> valid = loaded ? checkTogether(executor) : loaded;
    return valid ? Result<ExecutorSettings>(executor) : valid.error();
}

} // namespace carillon
