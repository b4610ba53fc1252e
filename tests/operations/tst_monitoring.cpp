#include "deployment.h"
#include "mariadb.h"

#include <QRegularExpression>

using namespace carillon;

namespace {

const QString metricsToken = "metrics-token-for-the-tests";

HttpResponse get(const QString &server, const QByteArray &path, const QString &token = metricsToken)
{
    return must(callServer(server, {"GET", path, {{"Authorization", "Bearer " + token.toLatin1()}}}));
}

/// -1 if there is no such series.
double valueOf(const QString &server, const QByteArray &series)
{
    for (const QByteArray &line : get(server, "metrics").body.split('\n')) {
        if (line.startsWith(series + ' '))
            return line.sliced(series.size()).toDouble();
    }
    return -1;
}

void promtool(const QStringList &arguments, const QByteArray &input = {})
{
    const Finished tool = runToEnd("promtool", arguments, {}, 60s, input);
    if (tool.exitCode != 0)
        abandon(tool.errors + QString::fromUtf8(tool.output));
}

} // namespace

/// Metrics, the example rules, and the endpoints for liveness and readiness.
class MonitoringTest : public QObject
{
    Q_OBJECT

private slots:
    void countsWhatHappensInSeriesThatDoNotMultiply();
    void servesMetricsOnlyForTheirOwnToken();
    void theExampleRulesFireAndNameRealMetrics();
    void staysAliveButNotReadyWithoutItsDatabase();
};

void MonitoringTest::countsWhatHappensInSeriesThatDoNotMultiply()
{
    Deployment site({"--metrics-token", metricsToken});
    const QString executor = site.addExecutor("g", {"--metrics-token", metricsToken, "--stop-timeout", "0s"}).address;
    const auto series = [&] {
        return get(site.url(), "metrics").body.count('\n') + get(executor, "metrics").body.count('\n');
    };
    const qsizetype before = series();
    site.apply("jobs:\n"
               "- {name: once, group: g, script: {source: sleep 0.2}, schedule: {at: '"
               + formatInstant(SystemClock().now() + 3s).toLatin1()
               + "'}}\n"
                 "- {name: fails, group: g, script: {source: exit 1}, retries: 1, backoff: 10ms}\n"
                 "- {name: long, group: g, script: {source: sleep 60}}\n"
                 "- {name: stranded, group: empty, handler: h}\n");
    for (const char *job : {"fails", "long", "long", "stranded"})
        site.startRun(QString::fromLatin1(job));

    const std::vector<std::pair<QByteArray, double>> ofAdmin{{R"(runs_total{state="succeeded"})", 1},
                                                             {R"(runs_total{state="failed"})", 2},
                                                             {R"(fires_total{outcome="failed"})", 1},
                                                             {R"(waiting_runs{reason="no-executor"})", 1},
                                                             {R"(executors{state="online"})", 1},
                                                             {"placed_runs", 2},
                                                             {"lateness_seconds_count", 1},
                                                             {"run_duration_seconds_count", 3},
                                                             {"jobs", 4},
                                                             {"leader", 1},
                                                             {"database_up", 1}};
    for (const auto &[name, value] : ofAdmin)
        QTRY_VERIFY2_WITH_TIMEOUT(valueOf(site.url(), "carillon_admin_" + name) == value, name.constData(), 30'000);
    const std::vector<std::pair<QByteArray, double>> ofExecutor{
        {R"(runs_total{state="failed"})", 2}, {"running_runs", 1}, {"queued_runs", 1}, {"unreported_results", 0},
        {"start_delay_seconds_count", 4},     {"registered", 1}};
    for (const auto &[name, value] : ofExecutor)
        QTRY_VERIFY2(valueOf(executor, "carillon_executor_" + name) == value, name.constData());
    QCOMPARE_GT(valueOf(site.url(), "carillon_admin_commit_seconds_count"), 0);
    QCOMPARE_GE(valueOf(executor, "carillon_executor_run_duration_seconds_sum"), 0.2);

    QCOMPARE(series(), before);
    for (const QString &server : {site.url(), executor})
        promtool({"check", "metrics"}, get(server, "metrics").body);
}

void MonitoringTest::servesMetricsOnlyForTheirOwnToken()
{
    Deployment site({"--metrics-token", metricsToken});
    const QString executor = site.addExecutor("g").address;
    for (const QString &token : {QString(), testAdminToken, testExecutorToken}) {
        QCOMPARE(get(site.url(), "metrics", token).status, 401);
        QCOMPARE(get(executor, "metrics", token).status, 403);
    }
    QCOMPARE(get(site.url(), "v1/jobs").status, 401);
}

void MonitoringTest::theExampleRulesFireAndNameRealMetrics()
{
    const QString rules = sourcePath("resources/examples/prometheus-rules.yaml");
    promtool({"check", "rules", rules});
    promtool({"test", "rules", sourcePath("tests/operations/rule-cases.yaml")});

    Deployment site({"--metrics-token", metricsToken});
    const QString executor = site.addExecutor("g", {"--metrics-token", metricsToken}).address;
    const QString served = QString::fromUtf8(get(site.url(), "metrics").body + get(executor, "metrics").body);
    int names = 0;
    for (const auto &match :
         QRegularExpression(R"(carillon_\w+(\{\w+="[\w-]+"\})?)").globalMatch(QString::fromUtf8(readFile(rules)))) {
        QVERIFY2(served.contains(u'\n' + match.captured()), qPrintable(match.captured()));
        ++names;
    }
    QCOMPARE_GT(names, 8);
}

void MonitoringTest::staysAliveButNotReadyWithoutItsDatabase()
{
    MariaDb server;
    Deployment site({"--database", server.createDatabase(), "--metrics-token", metricsToken});
    const QString executor = site.addExecutor("g").address;
    for (const QString &daemon : {site.url(), executor}) {
        QCOMPARE(get(daemon, "livez", {}).status, 200);
        QCOMPARE(get(daemon, "readyz", {}).status, 200);
    }

    server.crash();
    QTRY_COMPARE_WITH_TIMEOUT(get(site.url(), "readyz").status, 503, 30'000);
    QTRY_COMPARE_WITH_TIMEOUT(valueOf(site.url(), "carillon_admin_database_up"), 0, 30'000);
    QCOMPARE(valueOf(site.url(), "carillon_admin_leader"), 0);
    QCOMPARE(get(site.url(), "livez").status, 200);
    QTRY_COMPARE_WITH_TIMEOUT(get(executor, "readyz").status, 503, 60'000);
    QCOMPARE(get(executor, "livez").status, 200);
}

QTEST_GUILESS_MAIN(MonitoringTest)
#include "tst_monitoring.moc"
