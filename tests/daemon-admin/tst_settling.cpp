#include "actions.h"
#include "editing.h"
#include "grouping.h"
#include "results.h"
#include "schedulerrig.h"

using namespace carillon;

using Kind = SchedulerRig::Kind;
using Outcome = DeliveryReport::Outcome;

class SettlingTest : public QObject
{
    Q_OBJECT

    Result<Run> killOne(RunId id, bool wholeFire = false)
    {
        return m_rig->command([&](SchedulerState &state) { return killById(state, owner, id, {wholeFire}); });
    }

    std::unique_ptr<SchedulerRig> m_rig;

private slots:
    void init();
    void retriesWithADoublingBackOffThatSurvivesARestart();
    void retriesOnlyTheFailedShardAndFiresChildrenOnce();
    void takesAResultThatOvertakesTheReplyToItsTrigger();
    void neverRetriesWhatAStockExecutorsKillTookWithIt();
    void neverRetriesARunThatAStockExecutorReplaced();
    void tellsAStockOverlapRefusalFromAnyOther();
    void leavesAFinishedRunAloneWhenAKillComesTooLate();
    void killsAFireThatWaitsToRetry();
    void rerunsWithTheOldParameterAndDueTimeButTheNewScript();
    void givesAManualRunTheJobsParameterUnlessItBringsOne();
    void startsOneFireForARepeatedActionKey();
    void ignoresAResultForTheSameIdFromAnotherDatabase();
    void boundsTheFiresThatWaitToRetryAndKillsThemAllAtOnce();
    void knowsTheJavaExecutorsScriptTimeoutFromAFailure();
    void stillRetriesARunWhoseReplacementWasRefused();
    void ignoresALateResultInADeletedGroup();
    void leavesAStoppedJobOutOfTrouble();
};

void SettlingTest::init()
{
    m_rig = std::make_unique<SchedulerRig>();
    m_rig->heartbeat("a", Kind::Stock);
}

void SettlingTest::retriesWithADoublingBackOffThatSurvivesARestart()
{
    m_rig->automaticResult = RunState::Failed;
    m_rig->apply({"name: j, retries: 3, backoff: 2s, children: [child]", "name: child"});
    const Instant start = m_rig->clock.now();
    const RunId fire = m_rig->startRun("j", {.param = "p"});
    m_rig->pass(3s);
    m_rig->restart(1s);
    QVERIFY(!m_rig->run(fire).outcome);
    m_rig->pass(60s);

    QList<qint64> seconds;
    for (const TriggerOrder &order : m_rig->triggers) {
        seconds.append((order.trigger.key.sentAt.instant - start) / 1s);
        QCOMPARE(order.trigger.param, "p");
    }
    QCOMPARE(seconds, (QList<qint64>{0, 2, 6, 14}));
    QCOMPARE(*m_rig->run(fire).outcome, RunState::Failed);
    QCOMPARE(m_rig->states("child"), "");
}

void SettlingTest::retriesOnlyTheFailedShardAndFiresChildrenOnce()
{
    m_rig->heartbeat("b", Kind::Stock);
    m_rig->apply({"name: j, route: broadcast, retries: 1, backoff: 0s, children: [child]",
                  "name: child, param: own, enabled: false"});
    const RunId fire = m_rig->startRun("j");
    m_rig->finish(m_rig->triggers[0]);
    m_rig->finish(m_rig->triggers[1], RunState::TimedOut);
    QCOMPARE(m_rig->triggers.at(2).trigger.shard, 1);
    m_rig->restart();
    for (const int index : {2, 2, 1, 0})
        m_rig->finish(m_rig->triggers[index]);

    QCOMPARE(m_rig->states("j"), "succeeded timed-out succeeded");
    QCOMPARE(m_rig->targets(), "a b b a");
    QCOMPARE(m_rig->triggers[3].trigger.param, "own");
    const Run child = m_rig->runsOf("child").at(0);
    QVERIFY(child.cause == Cause::Parent && child.parent == fire && child.flow == fire);
}

void SettlingTest::takesAResultThatOvertakesTheReplyToItsTrigger()
{
    m_rig->apply({"name: j, retries: 1"});
    m_rig->startRun("j");
    m_rig->finish(m_rig->triggers[0]);
    m_rig->accept(m_rig->triggers[0]);
    m_rig->deliver(m_rig->triggers[0], Outcome::Uncertain);
    m_rig->pass(5s);
    QCOMPARE(m_rig->states("j"), "succeeded");
}

void SettlingTest::neverRetriesWhatAStockExecutorsKillTookWithIt()
{
    m_rig->apply({"name: j, retries: 2"});
    m_rig->startRun("j");
    must(killOne(m_rig->startRun("j")));
    QCOMPARE(m_rig->stops.size(), 1U);
    m_rig->restart();
    m_rig->finish(m_rig->triggers[0], RunState::Failed);
    m_rig->finish(m_rig->triggers[1], RunState::Failed);
    QCOMPARE(m_rig->states("j"), "killed/operator killed/operator");
}

void SettlingTest::neverRetriesARunThatAStockExecutorReplaced()
{
    m_rig->apply({"name: j, retries: 2, overlap: replace"});
    m_rig->startRun("j");
    m_rig->startRun("j");
    m_rig->finish(m_rig->triggers[0], RunState::Failed);
    QCOMPARE(m_rig->states("j"), "killed/replaced pending");
}

void SettlingTest::tellsAStockOverlapRefusalFromAnyOther()
{
    m_rig->apply({"name: j, retries: 2, overlap: skip"});
    m_rig->startRun("j");
    m_rig->startRun("j");
    m_rig->deliver(m_rig->triggers[1], Outcome::Answered, {false, {}, "There are tasks running"});
    m_rig->finish(m_rig->triggers[0]);
    m_rig->startRun("j");
    m_rig->deliver(m_rig->triggers[2], Outcome::Answered, {false, {}, "no such handler"});
    QCOMPARE(m_rig->states("j"), "succeeded skipped/overlap failed/refused pending/backoff");
    QCOMPARE(m_rig->runsOf("j")[2].message, "no such handler");
}

void SettlingTest::leavesAFinishedRunAloneWhenAKillComesTooLate()
{
    m_rig->apply({"name: j"});
    const RunId run = m_rig->startRun("j");
    must(killOne(run));
    m_rig->finish(m_rig->triggers[0]);
    VERIFY_CONTAINS(problemOf(killOne(run)), "has already ended as succeeded");
}

void SettlingTest::killsAFireThatWaitsToRetry()
{
    m_rig->apply({"name: j, retries: 5"});
    const RunId fire = m_rig->startRun("j");
    m_rig->finish(m_rig->triggers[0], RunState::Failed);
    VERIFY_CONTAINS(problemOf(killOne(fire)), "its fire has other runs open");
    must(killOne(fire, true));
    m_rig->pass(10s);
    QCOMPARE(m_rig->states("j"), "failed killed/operator");
    QCOMPARE(*m_rig->run(fire).outcome, RunState::Killed);
}

void SettlingTest::rerunsWithTheOldParameterAndDueTimeButTheNewScript()
{
    m_rig->heartbeat("a");
    m_rig->automaticResult = RunState::Failed;
    m_rig->apply({"name: j, schedule: {every: 10s}, param: then, script: {source: broken}"});
    m_rig->pass(15s);
    m_rig->apply({"name: j, param: now, script: {source: mended}"});
    must(m_rig->command([](SchedulerState &state) { return rerun(state, owner, {1}, {}, {}); }));

    const Trigger &again = m_rig->triggers.at(1).trigger;
    QCOMPARE(again.param, "then");
    QCOMPARE(again.script->source, "mended");
    QCOMPARE(again.extras->due.instant, m_rig->run({1}).due);
}

void SettlingTest::givesAManualRunTheJobsParameterUnlessItBringsOne()
{
    m_rig->apply({"name: j, param: own"});
    m_rig->startRun("j");
    const RunId empty = m_rig->startRun("j", {.param = QString()});
    QCOMPARE(m_rig->triggers[0].trigger.param, "own");
    QCOMPARE(m_rig->triggers[1].trigger.param, "");
    QVERIFY(m_rig->run(empty).param.has_value());
}

void SettlingTest::startsOneFireForARepeatedActionKey()
{
    m_rig->apply({"name: j"});
    const auto start = [](SchedulerState &state) { return must(startRun(state, owner, {1}, {}, "key")).id; };
    const auto startTwice = [&](SchedulerState &state) {
        const RunId first = start(state);
        return start(state) == first;
    };
    QVERIFY(m_rig->command(startTwice));
    m_rig->restart();
    QCOMPARE(m_rig->command(start).value, 1);
    QCOMPARE(m_rig->triggers.size(), 1U);
}

void SettlingTest::ignoresAResultForTheSameIdFromAnotherDatabase()
{
    m_rig->heartbeat("a");
    m_rig->apply({"name: j"});
    const RunId id = m_rig->startRun("j");
    const RunResult stray{.key = {id, {m_rig->clock.now() - 1h}}, .executorStart = "j.1"};
    must(m_rig->command(
        [&](SchedulerState &state) { return recordResults(state, anyExecutor, {stray, {.key = {{999}}}}); }));
    QCOMPARE(m_rig->states("j"), "pending");
}

void SettlingTest::boundsTheFiresThatWaitToRetryAndKillsThemAllAtOnce()
{
    m_rig->list({"a"});
    m_rig->automaticResult = RunState::Failed;
    m_rig->apply({"name: j, schedule: {every: 1s}, retries: 1, backoff: 1d"});
    m_rig->pass(1010s);
    QCOMPARE(must(m_rig->command([](SchedulerState &state) { return killJob(state, owner, {1}); })).fires, 1000);
    QCOMPARE(must(m_rig->command([](SchedulerState &state) { return killJob(state, owner, {1}); })).fires, 0);
}

void SettlingTest::knowsTheJavaExecutorsScriptTimeoutFromAFailure()
{
    m_rig->apply({"name: j, timeout: 2s, script: {source: x}"});
    for (const Duration taken : {1s, 2s}) {
        const RunResult result{
            .key = {m_rig->startRun("j")}, .state = RunState::Failed, .message = "script exit value(-1) is failed"};
        m_rig->pass(taken);
        must(m_rig->command([&](SchedulerState &state) { return recordResults(state, anyExecutor, {result}); }));
    }
    QCOMPARE(m_rig->states("j"), "failed timed-out");
}

void SettlingTest::stillRetriesARunWhoseReplacementWasRefused()
{
    m_rig->apply({"name: j, retries: 1, overlap: replace"});
    m_rig->startRun("j");
    m_rig->apply({"name: j, overlap: replace"});
    m_rig->startRun("j");
    m_rig->deliver(m_rig->triggers[1], Outcome::Answered, {false, {}, "no such handler"});
    m_rig->finish(m_rig->triggers[0], RunState::Failed);
    QCOMPARE(m_rig->states("j"), "failed failed/refused pending/backoff");
}

void SettlingTest::ignoresALateResultInADeletedGroup()
{
    m_rig->list({"a"});
    m_rig->apply({"name: j"});
    m_rig->startRun("j");
    m_rig->accept(m_rig->triggers[0]);
    m_rig->answerCheck = [](const Check &) { return Error{ErrorCode::Unreachable, {}, "refused"}; };
    m_rig->pass(10min);
    QCOMPARE(m_rig->run({1}).state, RunState::Lost);
    must(m_rig->command([](SchedulerState &state) { return deleteJob(state, owner, {1}); }));
    must(m_rig->command([](SchedulerState &state) { return deleteGroup(state, owner, {1}); }));
    m_rig->finish(m_rig->triggers[0]);
    QCOMPARE(m_rig->run({1}).state, RunState::Lost);
}

void SettlingTest::leavesAStoppedJobOutOfTrouble()
{
    const auto stop = [&] {
        return must(m_rig->command([](SchedulerState &state) { return setJobEnabled(state, owner, {1}, false); }));
    };
    const auto isInTrouble = [&] {
        return m_rig->command(
            [](SchedulerState &state) { return state.jobs.find(JobId{1})->record.trouble.has_value(); });
    };
    m_rig->apply({"name: j, schedule: {every: 5s}"});
    m_rig->pass(5s);
    stop();
    m_rig->finish(m_rig->triggers.at(0), RunState::Failed);
    QVERIFY(!isInTrouble());

    m_rig->startRun("j");
    m_rig->finish(m_rig->triggers.at(1), RunState::Failed);
    QVERIFY(isInTrouble());
    QVERIFY(!stop().trouble);
}

QTEST_GUILESS_MAIN(SettlingTest)
#include "tst_settling.moc"
