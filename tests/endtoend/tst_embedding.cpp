#include "deployment.h"

#include <carillon/executor.h>

using namespace carillon;

class EmbeddingTest : public QObject
{
    Q_OBJECT

    static void cmake(const QStringList &arguments)
    {
        const Finished step = runToEnd("cmake", arguments, {}, 5min);
        if (step.exitCode != 0)
            abandon(QString::fromUtf8(step.output) + step.errors);
    }

private slots:
    void buildsTheExampleAgainstTheInstalledPackage();
    void servesOnAThreadOfAProgramWithALifeOfItsOwn();
};

void EmbeddingTest::buildsTheExampleAgainstTheInstalledPackage()
{
    Deployment site;
    cmake({"--install", buildPath({}), "--prefix", site.path("prefix")});
    cmake({"-G", "Ninja", "-S", sourcePath("resources/examples/embedded"), "-B", site.path("example"),
           "-DCMAKE_PREFIX_PATH=" + site.path("prefix"), u"-DCMAKE_CXX_FLAGS="_s + CARILLON_SANITIZER_FLAG});
    cmake({"--build", site.path("example")});
    for (int shard = 0; shard < 2; ++shard)
        site.addExecutor("g", {}, {}, site.path("example/report-service"));
    site.addExecutor("installed", {}, {}, site.path("prefix/bin/carillon-executor"));
    site.apply("jobs: [{name: j, group: g, handler: report, route: broadcast}, {name: script, group: installed, "
               "script: {source: 'true'}}]");
    QCOMPARE(site.cli({"run", "script", "--wait"}).exitCode, 0);
    QVERIFY(site.ok({"executors", "g"}).contains("report"));

    VERIFY_CONTAINS(site.cli({"run", "j", "--wait"}).errors, "failed: give the number of pages as the parameter");
    site.startRun("j", {"--param", "5", "--wait"});
    QCOMPARE(site.ok({"logs", site.runsOf("j").back().id.text()}), "page 1\npage 3\n");

    const RunId slow = site.startRun("j", {"--param", "400"});
    QTRY_VERIFY_WITH_TIMEOUT(site.run(slow).progress > 1, 20'000);
    site.ok({"kill", slow.text(), "--fire"});
    QCOMPARE(site.waitForFire(slow), RunState::Killed);
    QCOMPARE(site.run(slow).message, "cut short");
}

void EmbeddingTest::servesOnAThreadOfAProgramWithALifeOfItsOwn()
{
    Deployment site;
    std::atomic<int> calls = 0;
    Executor executor;
    executor.addHandler("count", [&](RunContext &) {
        if (++calls == 1)
            throw 42; // NOLINT(bugprone-std-exception-baseclass): the point of the test
    });
    QVERIFY_THROWS_EXCEPTION(std::runtime_error, executor.start({"--no-such-flag"}));
    executor.start({"--data", site.path("embedded").toStdString(), "--listen", "127.0.0.1:0", "--admin",
                    site.url().toStdString(), "--group", "g", "--executor-token", testExecutorToken.toStdString()});
    site.apply("jobs: [{name: j, group: g, handler: count, retries: 1, backoff: 0s}]");
    QCOMPARE(site.cli({"run", "j", "--wait"}).exitCode, 0);
    QCOMPARE(calls, 2);
    executor.stop();
    QVERIFY(site.ok({"executors"}).contains("gone"));
}

QTEST_GUILESS_MAIN(EmbeddingTest)
#include "tst_embedding.moc"
