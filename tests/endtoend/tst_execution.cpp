#include "deployment.h"
#include "mariadb.h"

#include <QRegularExpression>

using namespace carillon;

/// Routing, sharding, overlap and kills, with real processes.
class ExecutionTest : public QObject
{
    Q_OBJECT

    void addThreeExecutors()
    {
        for (int index = 0; index < 3; ++index)
            m_executors.push_back(&m_site->addExecutor("g"));
        std::ranges::sort(m_executors, {}, &RunningExecutor::address);
    }

    QByteArrayList linesOf(const QString &file) const { return readFile(m_site->path(file)).trimmed().split('\n'); }

    std::unique_ptr<Deployment> m_site;
    std::vector<RunningExecutor *> m_executors;

private slots:
    void init();
    void cleanup();
    void runsTheChildOnceAfterTheLastShard();
    void completesEveryShardOnceWhenAnExecutorHasJustDied();
    void neverRunsTwoAtOnceAndRecordsEachSkip();
    void killsOneQueuedRunAndLeavesItsNeighbours();
    void replacesTheOldestOnAnotherExecutorOnceItIsGone();
    void letsARunFinishWhenItsScriptIsEditedAndItsExecutorDrained();
    void waitsThroughRetriesAndARestartAndSaysWhyAFireFailed();
    void usesCarillonsExtrasAtATypedInAddressInAnotherSpelling();
    void catchesUpAfterTheDatabaseWasAway();
};

void ExecutionTest::init()
{
    m_executors.clear();
    m_site = std::make_unique<Deployment>();
}

void ExecutionTest::cleanup()
{
    m_site.reset();
}

void ExecutionTest::runsTheChildOnceAfterTheLastShard()
{
    addThreeExecutors();
    m_site->apply(R"(
jobs:
- {name: sharded, group: g, route: broadcast, children: [child], script: {source: 'sleep $(($2 + 1)); echo "$2/$3" >> @DIR@/order'}}
- {name: child, group: g, script: {source: 'echo child >> @DIR@/order'}}
)");
    QCOMPARE(m_site->cli({"run", "sharded", "--wait"}).exitCode, 0);
    QCOMPARE(m_site->runsOf("child").size(), 1U);
    QCOMPARE(m_site->waitForFire(m_site->runsOf("child").front().id), RunState::Succeeded);
    QCOMPARE(linesOf("order"), (QByteArrayList{"0/3", "1/3", "2/3", "child"}));
    for (const Run &shard : m_site->runsOf("sharded"))
        QCOMPARE(shard.executor, m_executors[shard.shard]->address);
}

void ExecutionTest::completesEveryShardOnceWhenAnExecutorHasJustDied()
{
    addThreeExecutors();
    m_site->apply(
        R"(jobs: [{name: j, group: g, route: broadcast, overlap: skip, script: {source: 'sleep 0.3; echo "$2/$3" >> @DIR@/done'}}])");
    m_executors[1]->process->crash();
    QCOMPARE(m_site->cli({"run", "j", "--wait"}).exitCode, 0);
    QByteArrayList done = linesOf("done");
    std::ranges::sort(done);
    QCOMPARE(done, (QByteArrayList{"0/3", "1/3", "2/3"}));
    QCOMPARE(statesOf(m_site->runsOf("j")), "succeeded succeeded succeeded");
    VERIFY_CONTAINS(QString::fromUtf8(m_site->ok({"executors"})), m_executors[1]->address + "  unreachable");

    m_executors[1]->start();
    QVERIFY(!m_site->ok({"executors", "g"}).contains("unreachable"));
}

void ExecutionTest::neverRunsTwoAtOnceAndRecordsEachSkip()
{
    addThreeExecutors();
    m_site->apply(R"(
jobs:
- name: j
  group: g
  schedule: {cron: "* * * * * ?"}
  route: round-robin
  concurrency: 1
  overlap: skip
  script: {source: 'echo start >> @DIR@/events; sleep 2.5; echo end >> @DIR@/events'}
)");
    QTRY_VERIFY_WITH_TIMEOUT(linesOf("events").size() >= 5, 30'000);
    m_site->ok({"stop", "j"});
    QTRY_VERIFY_WITH_TIMEOUT(!statesOf(m_site->runsOf("j")).contains(QRegularExpression("pending|running")), 20'000);

    const std::vector<Run> runs = m_site->runsOf("j");
    const QString states = statesOf(runs);
    QCOMPARE(linesOf("events").join(), QByteArray("startend").repeated(states.count("succeeded")));
    QCOMPARE(runs.back().due - runs.front().due, (runs.size() - 1) * 1s);
    QCOMPARE(states.count("succeeded") + states.count("skipped/overlap"), std::ssize(runs));
    QVERIFY(states.startsWith("succeeded skipped/overlap skipped/overlap"));
    QSet<QString> executors;
    for (const Run &run : runs)
        executors.insert(run.executor);
    QCOMPARE(executors.size(), 4); // The three, and none for the skips.
}

void ExecutionTest::killsOneQueuedRunAndLeavesItsNeighbours()
{
    m_site->addExecutor("g");
    m_site->apply("jobs: [{name: j, group: g, retries: 2, script: {source: 'until [ -e @DIR@/go ]; do sleep 0.05; "
                  "done; echo $1 >> @DIR@/ran'}}]");
    const RunId a = m_site->startRun("j", {"--param", "A"});
    const RunId b = m_site->startRun("j", {"--param", "B"});
    const RunId c = m_site->startRun("j", {"--param", "C"});
    m_site->waitForState(a, RunState::Running);
    m_site->ok({"kill", b.text()});
    m_site->waitForState(b, RunState::Killed);
    writeFile(m_site->path("go"), {});
    m_site->waitForFire(c);
    QCOMPARE(statesOf(m_site->runsOf("j")), "succeeded killed/operator succeeded");
    QCOMPARE(linesOf("ran"), (QByteArrayList{"A", "C"}));
}

void ExecutionTest::replacesTheOldestOnAnotherExecutorOnceItIsGone()
{
    addThreeExecutors();
    m_site->apply(R"(
jobs:
- name: j
  group: g
  route: round-robin
  concurrency: 1
  overlap: replace
  retries: 1
  script: {source: 'trap "sleep 0.5; echo gone >> @DIR@/events; exit 1" TERM; echo "start $1" >> @DIR@/events; sleep $1 & wait'}
)");
    m_site->waitForState(m_site->startRun("j", {"--param", "600"}), RunState::Running);
    QCOMPARE(m_site->cli({"run", "j", "--param", "0", "--wait"}).exitCode, 0);
    QCOMPARE(linesOf("events"), (QByteArrayList{"start 600", "gone", "start 0"}));
    QCOMPARE(statesOf(m_site->runsOf("j")), "killed/replaced succeeded");
}

void ExecutionTest::letsARunFinishWhenItsScriptIsEditedAndItsExecutorDrained()
{
    addThreeExecutors();
    m_site->apply(
        "jobs: [{name: j, group: g, script: {source: 'until [ -e @DIR@/go ]; do sleep 0.05; done; echo old'}}]");
    const RunId old = m_site->startRun("j");
    m_site->waitForState(old, RunState::Running);
    m_site->apply("jobs: [{name: j, group: g, script: {source: 'echo new'}}]");
    const RunId queued = m_site->startRun("j");
    m_site->ok({"drain", "g", m_executors[0]->address});
    QCOMPARE(m_site->run(m_site->startRun("j", {"--wait"})).executor, m_executors[1]->address);
    VERIFY_CONTAINS(m_site->cli({"run", "j", "--executor", m_executors[0]->address}).errors, "is drained");
    QCOMPARE(m_site->run(m_site->startRun("j", {"--executor", m_executors[2]->address})).executor,
             m_executors[2]->address);

    writeFile(m_site->path("go"), {});
    QCOMPARE(m_site->waitForFire(queued), RunState::Succeeded);
    QCOMPARE(m_site->ok({"logs", old.text()}) + m_site->ok({"logs", queued.text()}), "old\nnew\n");
}

void ExecutionTest::waitsThroughRetriesAndARestartAndSaysWhyAFireFailed()
{
    m_site->addExecutor("g");
    m_site->apply(
        "jobs: [{name: j, group: g, retries: 2, backoff: 1s, script: {source: '((CARILLON_ATTEMPT == $1))'}}]");
    ChildProcess waiter(buildPath("bin/carillon"), {"run", "j", "--param", "3", "--wait"}, m_site->clientVariables());
    QTRY_COMPARE(waiter.output(), "1\n");
    m_site->waitForState({1}, RunState::Failed);
    m_site->admin().crash();
    m_site->startAdmin();
    QCOMPARE(waiter.waitForExit(), 0);
    QCOMPARE(statesOf(m_site->runsOf("j")), "failed failed succeeded");

    m_site->apply("jobs: [{name: j, group: g, script: {source: 'exit $1'}}]");
    const Finished rerun = m_site->cli({"rerun", "2", "--wait"});
    QCOMPARE(rerun.exitCode, 1);
    QCOMPARE(rerun.errors, "carillon: run 4 ended as failed: exit code 3\n");
}

void ExecutionTest::usesCarillonsExtrasAtATypedInAddressInAnotherSpelling()
{
    const QString address = m_site->addExecutor("other").address.replace("127.0.0.1", "localhost").chopped(1);
    m_site->apply("groups: [{name: g, addresses: ['" + address.toLatin1()
                  + "']}]\n"
                    "jobs: [{name: j, group: g, env: {A: b}, script: {source: 'printf $A; sleep 4'}}]");
    const RunId id = m_site->startRun("j", {"--wait"});
    QCOMPARE(m_site->run(id).executor, address);
    QCOMPARE(m_site->ok({"logs", id.text()}), "b");
}

void ExecutionTest::catchesUpAfterTheDatabaseWasAway()
{
    MariaDb mariaDb;
    Deployment site({"--database", mariaDb.createDatabase()});
    site.addExecutor("g");
    site.apply("jobs: [{name: j, group: g, schedule: {every: 1s}, script: {source: 'true'}}]");
    mariaDb.crash();
    QTRY_COMPARE_WITH_TIMEOUT(site.request({"GET", "healthz"}).status, 503, 20'000);
    QCOMPARE(site.cli({"run", "1"}).exitCode, 1);
    QTest::qWait(2500);
    mariaDb.start();
    QTRY_COMPARE_WITH_TIMEOUT(site.request({"GET", "healthz"}).status, 200, 20'000);
    QCOMPARE(site.cli({"run", "j", "--wait"}).exitCode, 0);
    site.ok({"stop", "j"});

    std::vector<Run> runs = site.runsOf("j");
    std::erase_if(runs, [](const Run &run) { return run.cause != Cause::Schedule; });
    QVERIFY(runs.size() >= 2);
    QCOMPARE(runs.back().due - runs.front().due, (runs.size() - 1) * 1s);
}

QTEST_GUILESS_MAIN(ExecutionTest)
#include "tst_execution.moc"
