#include "database.h"
#include "deployment.h"
#include "notifysocket.h"

#include <carillon/executor.h>

#include <QRegularExpression>
#include <QScopeGuard>

#include <csignal>

using namespace carillon;

/// The daemons as systemd meets them.
class ServicesTest : public QObject
{
    Q_OBJECT

    static void restartAdminWith(Deployment &site, const Variables &variables)
    {
        site.admin().stop();
        site.admins().front().variables.insert(variables);
        site.startAdmin();
    }

    static int healthOf(const Deployment &site)
    {
        return must(callServer(site.url(), {.method = "GET", .target = "healthz"})).status;
    }

private slots:
    void adminReportsItsLife();
    void adminStarvesTheWatchdogWhileItsSchedulerIsStuck();
    void executorReportsItsLifeAndAsksForTimeToStop();
    void scriptsAreNotTakenForTheService();
    void embeddedExecutorLeavesItsHostsSocketAlone();
    void takesTokensFromCredentials();
    void badSettingEndsTheStart_data();
    void badSettingEndsTheStart();
    void logsWithPrioritiesOnlyToTheJournal();
};

void ServicesTest::adminReportsItsLife()
{
    NotifySocket systemd;
    Deployment site;
    site.admin().stop();
    ChildProcess admin(buildPath("bin/carillon-admin"), site.admins().front().flags, systemd.variables(4s));
    QTRY_VERIFY_WITH_TIMEOUT(systemd.fields().contains("READY=1"), 30'000);
    QCOMPARE(healthOf(site), 200);
    QVERIFY(systemd.fields().contains("STATUS=Serving"));
    QTRY_VERIFY_WITH_TIMEOUT(systemd.fields().count("WATCHDOG=1") >= 3, 15'000);

    systemd.clear();
    admin.sendSignal(SIGHUP);
    QTRY_VERIFY(systemd.fields().contains("READY=1"));
    QVERIFY(systemd.fields().first(systemd.fields().indexOf("READY=1")).contains("RELOADING=1"));

    QCOMPARE(admin.stop(), 0);
    QTRY_VERIFY(systemd.fields().contains("STOPPING=1"));
}

void ServicesTest::adminStarvesTheWatchdogWhileItsSchedulerIsStuck()
{
    NotifySocket systemd;
    Deployment site;
    restartAdminWith(site, systemd.variables(2s));
    site.apply("jobs: [{name: j, group: g, handler: h, schedule: {every: 1s}}]");
    QTRY_VERIFY(systemd.fields().contains("WATCHDOG=1"));

    // While this holds SQLite's write lock, the scheduler's thread hangs in the commit of the next fire.
    Database intruder({.name = site.path("admin/carillon.sqlite")}, Database::Role::Helper);
    qsizetype fedWhileStuck = -1;
    bool hasAnswered = false;
    must(intruder.transaction([&]() -> Result<> {
        must(intruder.execute("UPDATE control SET epoch = epoch"));
        QTest::qWait(3000);
        systemd.clear();
        QTest::qWait(4000);
        hasAnswered = healthOf(site) > 0;
        fedWhileStuck = systemd.fields().count("WATCHDOG=1");
        return {};
    }));
    QVERIFY(hasAnswered);
    QCOMPARE(fedWhileStuck, 0);
    QTRY_VERIFY(systemd.fields().contains("WATCHDOG=1"));
}

void ServicesTest::executorReportsItsLifeAndAsksForTimeToStop()
{
    NotifySocket systemd;
    Deployment site;
    const RunningExecutor &executor =
        site.addExecutor("g", {"--stop-timeout", "10m", "--kill-grace", "1m"}, systemd.variables(1s));
    QTRY_VERIFY(systemd.fields().contains("READY=1"));
    QTRY_VERIFY(systemd.fields().count("WATCHDOG=1") >= 3);

    site.apply("jobs: [{name: j, group: g, script: {source: 'until [ -e @DIR@/go ]; do sleep 0.1; done'}}]");
    const RunId run = site.startRun("j");
    QTRY_VERIFY(systemd.fields().contains("STATUS=In the group g: 1 running, 0 queued"));

    executor.process->sendSignal(SIGTERM);
    QTRY_VERIFY(systemd.fields().contains("STATUS=Stopping: 1 running, 0 queued"));
    QVERIFY(systemd.fields().contains("STOPPING=1"));
    const QString extension = systemd.fields().filter("EXTEND_TIMEOUT_USEC=").value(0).section(u'=', 1);
    QVERIFY(std::chrono::microseconds(extension.toLongLong()) > 11min);

    writeFile(site.path("go"), {});
    QCOMPARE(executor.process->waitForExit(), 0);
    QCOMPARE(site.waitForFire(run), RunState::Succeeded);
}

void ServicesTest::scriptsAreNotTakenForTheService()
{
    NotifySocket systemd;
    Deployment site;
    Variables ofTheUnit = systemd.variables(1min);
    for (const char *name : {"CREDENTIALS_DIRECTORY", "STATE_DIRECTORY", "JOURNAL_STREAM", "INVOCATION_ID"})
        ofTheUnit.insert(QString::fromLatin1(name), site.path("unit"));
    Variables all = ofTheUnit;
    all.insert("REGION", "eu");
    site.addExecutor("g", {}, all);
    site.apply("jobs: [{name: j, group: g, script: {source: env}}]");
    const QString seen = QString::fromUtf8(site.ok({"logs", site.startRun("j", {"--wait"}).text()}));
    VERIFY_CONTAINS(seen, "REGION=eu");
    for (const QString &name : ofTheUnit.keys())
        QVERIFY2(!seen.contains(name + u'='), qPrintable(name));
}

void ServicesTest::embeddedExecutorLeavesItsHostsSocketAlone()
{
    NotifySocket systemd;
    Deployment site;
    const Variables ofTheHost = systemd.variables(200ms);
    for (const auto &[name, value] : ofTheHost.asKeyValueRange())
        qputenv(qPrintable(name), value.toUtf8());
    const auto restore = qScopeGuard([&] {
        for (const QString &name : ofTheHost.keys())
            qunsetenv(qPrintable(name));
    });

    Executor executor;
    executor.start({"--data", site.path("embedded").toStdString(), "--listen", "127.0.0.1:0", "--admin",
                    site.url().toStdString(), "--group", "g", "--executor-token", testExecutorToken.toStdString()});
    site.apply("jobs: [{name: j, group: g, script: {source: 'sleep 0.5'}}]");
    site.startRun("j", {"--wait"});
    executor.stop();

    // The host's own message still gets through, and is the only one.
    QCOMPARE(runToEnd("systemd-notify", {"--no-block", "--status=the host"}).exitCode, 0);
    QTRY_COMPARE(systemd.fields(), QStringList{"STATUS=the host"});
}

void ServicesTest::takesTokensFromCredentials()
{
    const QTemporaryDir folder;
    const QString port = QString::number(freePort());
    const Variables variables{{"CREDENTIALS_DIRECTORY", folder.path()}};
    writeFile(folder.filePath("carillon_executor-token"), "from-a-credential-file\n");
    ChildProcess executor(buildPath("bin/carillon-executor"),
                          {"--data", folder.filePath("executor"), "--listen", "127.0.0.1:0", "--group", "g", "--admin",
                           "http://127.0.0.1:" + port},
                          variables);
    executor.waitForLog("listening on");

    writeFile(folder.filePath("carillon_admin-token"), "the-first-api-token\n");
    ChildProcess admin(buildPath("bin/carillon-admin"),
                       {"--data", folder.filePath("admin"), "--listen", "127.0.0.1:" + port}, variables);
    const QString address = executor.waitForLog(R"(registered as (\S+))");
    const Finished listed =
        runToEnd(buildPath("bin/carillon"),
                 {"executors", "--url", "http://127.0.0.1:" + port, "--token", "the-first-api-token"});
    VERIFY_CONTAINS(QString::fromUtf8(listed.output), address);
    QVERIFY(!readFile(folder.filePath("admin/credentials.env")).contains("TOKEN"));
}

void ServicesTest::badSettingEndsTheStart_data()
{
    QTest::addColumn<QString>("program");
    QTest::addColumn<QByteArray>("config");
    QTest::addColumn<QString>("named");
    const auto row = [](const char *name, const QString &program, const QByteArray &config, const QString &named) {
        QTest::newRow(name) << program << config << named;
    };
    row("a value out of range", "carillon-executor", "max-runs: 0", "config.yaml:1: max-runs: ");
    row("a misspelt key", "carillon-admin", "lisen: 127.0.0.1:0", "config.yaml:1: lisen: ");
    row("a file that is missing", "carillon-executor", "xxl-job-config: /dev/null/stock", "xxl-job-config");
    row("a folder that cannot be made", "carillon-admin", "data: /dev/null/admin", "--data: /dev/null/admin");
    row("a key that cannot be made", "carillon-admin", "key-file: /dev/null/key", "--key-file: /dev/null/key");
    row("no config file", "carillon-admin", {}, "config.yaml: No such file");
}

void ServicesTest::badSettingEndsTheStart()
{
    QFETCH(const QString, program);
    QFETCH(const QByteArray, config);
    QFETCH(const QString, named);
    const QTemporaryDir folder;
    NotifySocket systemd;
    if (!config.isEmpty())
        writeFile(folder.filePath("config.yaml"), config);
    Variables variables = systemd.variables(1min);
    variables.insert("XDG_DATA_HOME", folder.path());

    const Finished start =
        runToEnd(buildPath("bin/" + program), {"--config", folder.filePath("config.yaml")}, variables);
    VERIFY_CONTAINS(start.errors, named);
    // The units do not restart after this code.
    QCOMPARE(start.exitCode, 2);
    QCoreApplication::processEvents();
    QVERIFY(!systemd.fields().contains("READY=1"));
}

void ServicesTest::logsWithPrioritiesOnlyToTheJournal()
{
    const QTemporaryDir folder;
    const auto startNaming = [&](const QString &stream, const QString &listen) {
        return std::make_unique<ChildProcess>(
            "bash",
            QStringList{"-c", R"(JOURNAL_STREAM=$(stat -L -c %d:%i "/proc/$$/fd/$0") exec "$@")", stream,
                        buildPath("bin/carillon-admin"), "--data", folder.path(), "--listen", listen});
    };
    QCOMPARE(startNaming("2", "127.0.0.1:0")->waitForLog("(.*)listening on"), "<6>carillon.admin: ");
    QCOMPARE(startNaming("2", "nowhere")->waitForLog("(.*)--listen"), "<3>");

    const QString elsewhere = startNaming("1", "127.0.0.1:0")->waitForLog("(.*)listening on");
    VERIFY_CONTAINS(elsewhere, QRegularExpression(R"(\A\d{4}-[\d:.T-]+ info carillon.admin: \z)"));
}

QTEST_GUILESS_MAIN(ServicesTest)
#include "tst_services.moc"
