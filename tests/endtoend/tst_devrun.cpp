#include "childprocess.h"
#include "testing.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <csignal>

using namespace carillon;

/// What "./dev run" does once it has built the programs.
class DevRunTest : public QObject
{
    Q_OBJECT

private slots:
    void runsTheExamplesAndKeepsTheirHistory();
};

void DevRunTest::runsTheExamplesAndKeepsTheirHistory()
{
    const QTemporaryDir data;
    const Variables variables{
        {"CARILLON_DEV_DATA", data.path()}, {"CARILLON_DEV_PORTS", "0 0"}, {"DISPLAY", {}}, {"WAYLAND_DISPLAY", {}}};
    const auto shell = [&](const QString &line) {
        return runToEnd("bash", {"-c", ". " + data.filePath("env") + " && " + line});
    };

    for (const bool isFirstUse : {true, false}) {
        ChildProcess run(sourcePath("resources/dev/run"), {buildPath("bin")}, variables);
        QTRY_VERIFY_WITH_TIMEOUT(run.output().contains("Runs, as they happen"), 30'000);
        if (isFirstUse) {
            QCOMPARE(shell("carillon run examples/flaky --wait && carillon stop countdown").exitCode, 0);
            QTRY_VERIFY(run.output().contains("examples/flaky  attempt 3  succeeded"));
        }
        QVERIFY(shell("carillon runs flaky").output.contains("succeeded"));
        QVERIFY(shell("carillon jobs countdown").output.contains(" off "));

        run.sendSignal(SIGINT);
        QCOMPARE(run.waitForExit(), 0);
        VERIFY_CONTAINS(shell("carillon jobs").errors, "connection refused");
        QCOMPARE(runToEnd("flock", {"--nonblock", data.filePath("executor/executor.lock"), "true"}).exitCode, 0);
    }
}

QTEST_GUILESS_MAIN(DevRunTest)
#include "tst_devrun.moc"
