#include "deployment.h"
#include "mariadb.h"

#include <QRegularExpression>

using namespace carillon;

/// The whole path of a fire, with real processes, on each database.
class SchedulingTest : public QObject
{
    Q_OBJECT

    MariaDb m_mariaDb;
    QStringList m_flags;
    std::unique_ptr<Deployment> m_site;

private slots:
    void initTestCase_data();
    void init();
    void cleanup();
    void firesAShellJobOnItsCronStreamsItsOutputAndKeepsItsResult();
    void runsEveryDueTimeOnceThroughCrashesOfTheAdmin();
    void getsAResultThatOnlyAnExecutorsDiskHeld();
    void refusesASecondAdminInTheSameFolder();
};

void SchedulingTest::initTestCase_data()
{
    QTest::addColumn<bool>("isMySql");
    QTest::newRow("SQLite") << false;
    QTest::newRow("MariaDB") << true;
}

void SchedulingTest::init()
{
    QFETCH_GLOBAL(bool, isMySql);
    m_flags = isMySql ? QStringList{"--database", m_mariaDb.createDatabase()} : QStringList();
    m_site = std::make_unique<Deployment>(m_flags);
}

void SchedulingTest::cleanup()
{
    m_site.reset();
}

void SchedulingTest::firesAShellJobOnItsCronStreamsItsOutputAndKeepsItsResult()
{
    m_site->addExecutor("g");
    m_site->apply(R"(
jobs:
- name: j
  group: g
  schedule: {cron: "* * * * * ?"}
  overlap: skip
  param: 世界
  script:
    source: |
      echo "hello $1"
      until [ -e @DIR@/go ]; do sleep 0.05; done
      echo bye >&2
)");
    QTRY_VERIFY_WITH_TIMEOUT(!m_site->runsOf("g/j").empty(), 20'000);
    const Run first = m_site->runsOf("g/j").front();
    QCOMPARE(toEpochMs(first.due) % 1000, 0);
    m_site->ok({"stop", "g/j"});

    ChildProcess follower(buildPath("bin/carillon"), {"logs", first.id.text(), "--follow"}, m_site->clientVariables());
    QTRY_COMPARE_WITH_TIMEOUT(follower.output(), "hello 世界\n", 20'000);
    m_site->waitForState(first.id, RunState::Running);
    writeFile(m_site->path("go"), {});
    QCOMPARE(follower.waitForExit(), 0);
    QCOMPARE(follower.output(), "hello 世界\nbye\n");

    QCOMPARE(m_site->admin().stop(), 0);
    m_site->startAdmin();
    QCOMPARE(m_site->run(first.id).state, RunState::Succeeded);
    QCOMPARE(m_site->ok({"logs", first.id.text()}), "hello 世界\nbye\n");
    QVERIFY(m_site->ok({"jobs"}).contains(" off "));
}

void SchedulingTest::runsEveryDueTimeOnceThroughCrashesOfTheAdmin()
{
    m_site->addExecutor("g");
    m_site->apply("jobs: [{name: j, group: g, schedule: {every: 1s}, script: {source: 'echo $CARILLON_DUE >> "
                  "@DIR@/fired'}}]");
    const auto fired = [&] { return readFile(m_site->path("fired")).trimmed().split('\n'); };
    for (const Duration downtime : {2200ms, 300ms}) {
        const qsizetype before = fired().size();
        QTRY_VERIFY_WITH_TIMEOUT(fired().size() > before, 20'000);
        m_site->admin().crash();
        QTest::qWait(int(downtime.count()));
        m_site->startAdmin();
    }
    m_site->ok({"stop", "j"});
    QTRY_VERIFY_WITH_TIMEOUT(!statesOf(m_site->runsOf("j")).contains(QRegularExpression("pending|running")), 20'000);

    const std::vector<Run> runs = m_site->runsOf("j");
    QByteArrayList expected;
    for (size_t index = 0; index < runs.size(); ++index) {
        QCOMPARE(runs[index].state, RunState::Succeeded);
        expected.append(formatInstant(runs.front().due + index * 1s).toLatin1());
    }
    QByteArrayList actual = fired();
    std::ranges::sort(actual);
    QVERIFY(runs.size() >= 4);
    QCOMPARE(actual, expected);
}

void SchedulingTest::getsAResultThatOnlyAnExecutorsDiskHeld()
{
    RunningExecutor &executor = m_site->addExecutor("g");
    m_site->apply(
        "jobs: [{name: j, group: g, script: {source: 'until [ -e @DIR@/go ]; do sleep 0.05; done; exit 3'}}]");
    const RunId id = m_site->startRun("j");
    m_site->waitForState(id, RunState::Running);
    m_site->admin().crash();
    writeFile(m_site->path("go"), {});
    QTRY_VERIFY(readFile(executor.dataFolder + "/journal").contains("exit code 3"));
    executor.process->crash();

    m_site->startAdmin();
    executor.start();
    QCOMPARE(m_site->waitForState(id, RunState::Failed).message, "exit code 3");
}

void SchedulingTest::refusesASecondAdminInTheSameFolder()
{
    const QString data = m_site->path("admin");
    const Finished second =
        runToEnd(buildPath("bin/carillon-admin"), QStringList{"--data", data, "--listen", "127.0.0.1:0"} + m_flags);
    QCOMPARE(second.exitCode, 1);
    VERIFY_CONTAINS(second.errors, "another admin is using this");
}

QTEST_GUILESS_MAIN(SchedulingTest)
#include "tst_scheduling.moc"
