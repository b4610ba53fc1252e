#include "deployment.h"

using namespace carillon;

/// The admin with the real npm package `xxl-job`, which "./dev test" installs.
class NpmExecutorTest : public QObject
{
    Q_OBJECT

private slots:
    void runsFailsTimesOutAndIsKilled_data();
    void runsFailsTimesOutAndIsKilled();
};

void NpmExecutorTest::runsFailsTimesOutAndIsKilled_data()
{
    QTest::addColumn<QString>("scheme");
    QTest::newRow("registered as a URL") << "http://";
    QTest::newRow("registered without a scheme") << "";
}

void NpmExecutorTest::runsFailsTimesOutAndIsKilled()
{
    QFETCH(QString, scheme);
    Deployment site;
    const QString port = QString::number(freePort());
    const ChildProcess node("node",
                            {sourcePath("tests/compatibility/peers/npmexecutor.js"), site.url() + "/xxl-job-admin",
                             testExecutorToken, port, scheme + "127.0.0.1:" + port, site.path({})});
    QTRY_VERIFY2_WITH_TIMEOUT(site.ok({"executors"}).contains("3.4, Node"), qPrintable(node.errors()), 30'000);
    site.apply(R"(
jobs:
- {name: echo, group: g, handler: echo, param: 你好, route: failover}
- {name: fail, group: g, handler: fail, route: busyover}
- {name: unknown, group: g, handler: unknown}
- {name: slow, group: g, handler: sleep, param: '600000', timeout: 1s}
- {name: long, group: g, handler: sleep, param: '600000', children: [echo]}
- {name: queue, group: g, handler: sleep, param: '500'}
- {name: skip, group: g, handler: sleep, param: '600000', overlap: skip}
- {name: replace, group: g, handler: sleep, param: '600000', overlap: replace})");

    const Run echo = site.waitForState(site.startRun("echo"), RunState::Succeeded);
    QCOMPARE(echo.message, u"\"你好\""_s);
    const auto logOf = [&](RunId id) {
        return QString::fromUtf8(site.cli({"logs", id.text()}).output)
            .remove(QRegularExpression(R"(.* info: |Job Task: \d+ |: \d+)"));
    };
    QTRY_COMPARE(logOf(echo.id), u"is running\nsaid 你好\nis finished\n"_s);
    const HttpCall page{"GET",
                        "joblog/logDetailCat?logId=" + echo.id.text().toLatin1(),
                        {{"Authorization", "Bearer " + testAdminToken.toLatin1()}}};
    VERIFY_CONTAINS(QString::fromUtf8(site.request(page).body), "is running");
    QCOMPARE(site.waitForState(site.startRun("fail"), RunState::Failed).message, "on purpose");
    VERIFY_CONTAINS(site.waitForState(site.startRun("unknown"), RunState::Failed).message, "No matched jobHandler");
    site.waitForState(site.startRun("slow"), RunState::TimedOut);

    const RunId killed = site.startRun("long");
    ChildProcess follower(buildPath("bin/carillon"), {"logs", killed.text(), "-f"}, site.clientVariables());
    QTRY_VERIFY(follower.output().contains("asleep"));
    site.ok({"kill", killed.text()});
    site.waitForState(killed, RunState::Killed);
    QCOMPARE(follower.waitForExit(), 0);
    QCOMPARE(follower.output().count("is running"), 1);
    QCOMPARE(follower.output().count("asleep"), 1);
    QCOMPARE(site.runsOf("echo").size(), 1U);

    // It has no queue, and takes no notice of the overlap rule.
    for (const QString &job : QStringList{"replace", "replace", "skip", "skip", "queue", "queue", "queue"})
        site.startRun(job);
    QTRY_COMPARE_WITH_TIMEOUT(statesOf(site.runsOf("queue")), "succeeded succeeded succeeded", 30'000);
    QTRY_COMPARE(statesOf(site.runsOf("skip")), "running skipped/overlap");
    QTRY_COMPARE(statesOf(site.runsOf("replace")), "killed/replaced running");
}

QTEST_GUILESS_MAIN(NpmExecutorTest)
#include "tst_npmexecutor.moc"
