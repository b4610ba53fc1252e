#include "actions.h"
#include "editing.h"
#include "results.h"
#include "schedulerrig.h"

using namespace carillon;

/// Jobs that wait for others.
class FlowsTest : public QObject
{
    Q_OBJECT

    void end(const QString &job, RunState result = RunState::Succeeded) const
    {
        m_rig->finish(m_rig->lastTriggerOf(job), result);
    }

    void run(const QString &job, RunState result = RunState::Succeeded) const
    {
        m_rig->startRun(job);
        end(job, result);
    }

    void applyDiamond() const
    {
        m_rig->apply({"name: a", "name: b, after: {jobs: [a]}", "name: c, after: {jobs: [a]}",
                      "name: d, after: {jobs: [b, c]}"});
    }

    Result<Run> repeat(RunId id, const RerunRequest &request = {}) const
    {
        return m_rig->command([&](SchedulerState &state) { return rerun(state, owner, id, request, {}); });
    }

    Result<Run> mark(RunId id, const QString &reason) const
    {
        return m_rig->command([&](SchedulerState &state) { return markSucceeded(state, owner, id, {reason}, {}); });
    }

    std::unique_ptr<SchedulerRig> m_rig;

private slots:
    void init();
    void pairsParentsOnlyWithinAFlow();
    void followsItsRuleForTheParentsEnds_data();
    void followsItsRuleForTheParentsEnds();
    void pairsSeparateSchedulesByTheDayInItsZone();
    void goesOnFromARerunOfTheFailedJob();
    void goesOnFromAFireThatIsMarkedAsSucceeded();
    void repeatsOnlyTheShardsThatFailed();
    void passesAStockHandlersMessageOnAsText();
    void keepsTheGraphSound();
    void keepsAShardDoneWhileItsRerunWaits();
    void makesAFireGoodOnlyOnceAtATime();
};

void FlowsTest::init()
{
    m_rig = std::make_unique<SchedulerRig>();
    m_rig->list({"one", "two"});
}

void FlowsTest::pairsParentsOnlyWithinAFlow()
{
    applyDiamond();
    run("a");
    const TriggerOrder firstB = m_rig->lastTriggerOf("b");
    const TriggerOrder firstC = m_rig->lastTriggerOf("c");
    run("a");
    m_rig->finish(firstB);
    end("c");
    QCOMPARE(m_rig->states("d"), "pending/parents pending/parents");
    m_rig->restart();

    m_rig->finish(firstC);
    end("d");
    QCOMPARE(m_rig->states("d"), "succeeded pending/parents");
    VERIFY_CONTAINS(m_rig->why("d"), "waiting for g/b");
    end("b");
    end("d");
    QCOMPARE(m_rig->states("d"), "succeeded succeeded");
    QVERIFY(m_rig->runsOf("d").front().flow == m_rig->runsOf("a").front().id);
    QVERIFY(m_rig->runsOf("d").back().flow == m_rig->runsOf("a").back().id);
}

void FlowsTest::followsItsRuleForTheParentsEnds_data()
{
    QTest::addColumn<QByteArray>("rule");
    QTest::addColumn<RunState>("first");
    QTest::addColumn<RunState>("second");
    QTest::addColumn<QString>("expected");
    using enum RunState;
    QTest::newRow("all, and one fails") << "needs: all"_ba << Failed << Succeeded << "skipped/parent-outcome";
    QTest::newRow("any, once although both succeed") << "needs: any"_ba << Succeeded << Succeeded << "succeeded";
    QTest::newRow("any, after a failure") << "needs: any"_ba << Failed << Succeeded << "succeeded";
    QTest::newRow("any, and none succeeds") << "needs: any"_ba << Failed << TimedOut << "skipped/parent-outcome";
    QTest::newRow("on any failure") << "needs: any, on: failure"_ba << Succeeded << TimedOut << "succeeded";
    QTest::newRow("on a failure that does not come")
        << "needs: any, on: failure"_ba << Succeeded << Succeeded << "skipped/parent-outcome";
    QTest::newRow("on either") << "on: either"_ba << Failed << Succeeded << "succeeded";
}

void FlowsTest::followsItsRuleForTheParentsEnds()
{
    QFETCH(QByteArray, rule);
    QFETCH(RunState, first);
    QFETCH(RunState, second);
    m_rig->apply({"name: a, children: [b, c]", "name: b", "name: c", "name: d, after: {jobs: [b, c], " + rule + '}'});
    run("a");
    m_rig->automaticResult = RunState::Succeeded;
    end("b", first);
    end("c", second);
    QTEST(m_rig->states("d"), "expected");
}

void FlowsTest::pairsSeparateSchedulesByTheDayInItsZone()
{
    // In Tokyo the day turns at 15:00 UTC, so the first fires of the two are on different days.
    m_rig->apply({"name: early, schedule: {cron: '0 0 16 * * ?', zone: UTC}",
                  "name: late, schedule: {cron: '0 0 14 * * ?', zone: UTC}",
                  "name: both, zone: Asia/Tokyo, after: {jobs: [early, late], wait: 23h}"});
    m_rig->automaticResult = RunState::Succeeded;
    for (const Duration pause : {2h, 2h})
        m_rig->restart(pause);
    QCOMPARE(m_rig->states("both"), "pending/parents pending/parents");
    m_rig->restart(22h);
    QCOMPARE(m_rig->states("both"), "missed/parents-late succeeded");
    QCOMPARE(m_rig->runsOf("both").back().due, at("2027-01-04T15:00:00Z"));
    VERIFY_CONTAINS(m_rig->why("both", "2027-01-03 15:00"), "it waited in vain for g/early");
}

void FlowsTest::goesOnFromARerunOfTheFailedJob()
{
    applyDiamond();
    run("a");
    end("b", RunState::Failed);
    end("c");
    VERIFY_CONTAINS(m_rig->why("d"), "g/b failed");
    m_rig->restart(1h);
    must(repeat(m_rig->runsOf("b").front().id));
    end("b");
    end("d");
    QCOMPARE(m_rig->states("d"), "skipped/parent-outcome succeeded");
    QCOMPARE(m_rig->states("c"), "succeeded");
    QVERIFY(m_rig->runsOf("d").back().flow == m_rig->runsOf("a").front().id);
}

void FlowsTest::goesOnFromAFireThatIsMarkedAsSucceeded()
{
    applyDiamond();
    run("a");
    end("b", RunState::Failed);
    const RunId failed = m_rig->runsOf("b").front().id;
    QCOMPARE(problemOf(mark(failed, " ")), "reason: must not be empty");
    must(mark(failed, "loaded by hand"));
    QVERIFY(!mark(failed, "once more"));
    end("c");
    end("d");
    QCOMPARE(m_rig->states("b"), "failed succeeded/marked");
    QCOMPARE(m_rig->states("d"), "succeeded");
    VERIFY_CONTAINS(m_rig->why("b"), "marked as succeeded by owner (loaded by hand)");
}

void FlowsTest::repeatsOnlyTheShardsThatFailed()
{
    m_rig->apply({"name: a, route: broadcast, children: [b]", "name: b"});
    const RunId fire = m_rig->startRun("a");
    m_rig->finish(m_rig->triggers[0]);
    m_rig->finish(m_rig->triggers[1], RunState::Failed);
    m_rig->triggers.clear();
    must(repeat(fire, {.takesFailedShardsOnly = true}));
    QCOMPARE(m_rig->targets(), "two");
    end("a");
    end("b");
    QCOMPARE(m_rig->states("a"), "succeeded failed skipped/shard-done succeeded");
    QCOMPARE(m_rig->states("b"), "succeeded");
}

void FlowsTest::passesAStockHandlersMessageOnAsText()
{
    m_rig->apply({"name: a", "name: b, after: {jobs: [a]}, paramTemplate: true, param: 'rows={{result:a}}'"});
    m_rig->startRun("a");
    const RunResult result{m_rig->triggers.back().trigger.key, RunState::Succeeded, {}, "17 {{due}}"};
    must(m_rig->command([&](SchedulerState &state) { return recordResults(state, anyExecutor, {result}); }));
    QCOMPARE(m_rig->lastTriggerOf("b").trigger.param, "rows=17 {{due}}");
    VERIFY_CONTAINS(
        problemOf(parseJobSet(
            "jobs: [{name: c, group: g, handler: commandJobHandler, paramTemplate: true, param: 'echo {{result}}'}]")),
        "no parent's result may go into it");
}

void FlowsTest::keepsTheGraphSound()
{
    VERIFY_CONTAINS(problemOf(m_rig->tryApply({"name: a, after: {jobs: [nobody]}"})), "jobs[0].after.jobs[0]");
    applyDiamond();
    VERIFY_CONTAINS(problemOf(m_rig->tryApply({"name: a, after: {jobs: [d]}"})), "cycle");
    VERIFY_CONTAINS(problemOf(m_rig->tryApply({"name: d, after: {jobs: [b, c]}, children: [a]"})), "cycle");
    const JobId parent = m_rig->jobId("c");
    VERIFY_CONTAINS(problemOf(m_rig->command([&](SchedulerState &state) { return deleteJob(state, owner, parent); })),
                    "g/d");
}

void FlowsTest::keepsAShardDoneWhileItsRerunWaits()
{
    m_rig->apply({"name: a, route: broadcast, concurrency: 1"});
    const RunId fire = m_rig->startRun("a");
    m_rig->finish(m_rig->triggers[0]);
    m_rig->finish(m_rig->triggers[1], RunState::Failed);
    m_rig->startRun("a");
    const RunId again = must(repeat(fire, {.takesFailedShardsOnly = true})).id;
    m_rig->pass(2s);
    QCOMPARE(m_rig->triggers.size(), 4U);
    for (size_t index = 2; index < 5; ++index)
        m_rig->finish(m_rig->triggers.at(index));
    QVERIFY(m_rig->run(again).outcome == RunState::Succeeded);
}

void FlowsTest::makesAFireGoodOnlyOnceAtATime()
{
    m_rig->apply({"name: a, children: [b]", "name: b"});
    run("a", RunState::Failed);
    const RunId failed = m_rig->runsOf("a").front().id;
    must(repeat(failed));
    VERIFY_CONTAINS(problemOf(mark(failed, "done")), "it is being run again");
    VERIFY_CONTAINS(problemOf(repeat(failed)), "it is being run again");
}

QTEST_GUILESS_MAIN(FlowsTest)
#include "tst_flows.moc"
