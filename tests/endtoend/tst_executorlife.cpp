#include "deployment.h"

#include <csignal>

using namespace carillon;

/// An executor's start, stop and death.
class ExecutorLifeTest : public QObject
{
    Q_OBJECT

private slots:
    void finishesItsRunsAndDeliversTheirResultsOnSigterm();
    void endsRunsAtItsStopTimeoutSoThatTheyRetry();
    void hasItsRunsClosedWithin30SecondsOfItsDeath();
    void registersWithTheFirstAdminThatAnswersUnderTheAddressThatReachesIt();
    void refusesToStart_data();
    void refusesToStart();
};

void ExecutorLifeTest::finishesItsRunsAndDeliversTheirResultsOnSigterm()
{
    Deployment site;
    RunningExecutor &executor = site.addExecutor("g");
    site.apply("jobs: [{name: j, group: g, script: {source: 'until [ -e @DIR@/go ]; do sleep 0.05; done'}}]");
    site.waitForState(site.startRun("j"), RunState::Running);
    executor.process->sendSignal(SIGTERM);
    QTRY_VERIFY(site.ok({"executors"}).contains("gone"));
    site.startRun("j");
    writeFile(site.path("go"), {});
    QCOMPARE(executor.process->waitForExit(), 0);
    QCOMPARE(statesOf(site.runsOf("j")), "succeeded pending/no-executor");
}

void ExecutorLifeTest::endsRunsAtItsStopTimeoutSoThatTheyRetry()
{
    Deployment site;
    RunningExecutor &executor = site.addExecutor("g", {"--stop-timeout", "300ms"});
    site.apply("jobs: [{name: j, group: g, retries: 1, backoff: 1m, script: {source: 'sleep 600'}}]");
    site.waitForState(site.startRun("j"), RunState::Running);
    QCOMPARE(executor.process->stop(), 0);
    QCOMPARE(statesOf(site.runsOf("j")), "killed/executor-stopped pending/backoff");
}

void ExecutorLifeTest::hasItsRunsClosedWithin30SecondsOfItsDeath()
{
    Deployment site;
    RunningExecutor &executor = site.addExecutor("g");
    site.apply("jobs: [{name: j, group: g, script: {source: 'sleep 600'}}]");
    const RunId id = site.startRun("j");
    site.waitForState(id, RunState::Running);
    executor.process->crash();
    QCOMPARE(*site.waitForState(id, RunState::Lost, 30s).reason, Reason::ExecutorGone);
}

void ExecutorLifeTest::registersWithTheFirstAdminThatAnswersUnderTheAddressThatReachesIt()
{
    Deployment site;
    const QString admins = u"127.0.0.1:%1,%2"_s.arg(freePort()).arg(site.url());
    QCOMPARE(QUrl(site.addExecutor("g", {"--admin", admins, "--listen", "127.0.0.2:0"}).address).host(), "127.0.0.2");
    QCOMPARE(site.addExecutor("g", {"--advertise", "http://localhost:1/x"}).address, "http://localhost:1/x");
    QCOMPARE(QUrl(site.addExecutor("g", {"--listen", "0.0.0.0:0"}).address).host(), "127.0.0.1");
}

void ExecutorLifeTest::refusesToStart_data()
{
    QTest::addColumn<QStringList>("flags");
    QTest::addColumn<QString>("message");
    // The address is one for documentation, and start-up ends before anything is sent to it.
    QTest::newRow("on loopback with a remote admin")
        << QStringList{"--group", "g", "--executor-token", "long-enough-token", "--admin", "http://192.0.2.1:8080"}
        << "--listen: the admin on 192.0.2.1 cannot reach";
    QTest::newRow("without a token") << QStringList{"--group", "g"} << "CARILLON_EXECUTOR_TOKEN: is needed";
    QTest::newRow("without a group") << QStringList{} << "--group: is needed";
    QTest::newRow("with a bad limit") << QStringList{"--max-runs", "0"}
                                      << R"(--max-runs: "0" is not a whole number from 1 to 100000)";
}

void ExecutorLifeTest::refusesToStart()
{
    QFETCH(QStringList, flags);
    QFETCH(QString, message);
    // A data folder that cannot be made, so that a failing check still starts nothing.
    const Finished executor = runToEnd(buildPath("bin/carillon-executor"), flags << "--data" << "/dev/null/data");
    QCOMPARE(executor.exitCode, 2);
    VERIFY_CONTAINS(executor.errors, message);
}

QTEST_GUILESS_MAIN(ExecutorLifeTest)
#include "tst_executorlife.moc"
