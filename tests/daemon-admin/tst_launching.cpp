#include "actions.h"
#include "deliveries.h"
#include "editing.h"
#include "membership.h"
#include "schedulerrig.h"

using namespace carillon;

using Kind = SchedulerRig::Kind;
using Outcome = DeliveryReport::Outcome;

class LaunchingTest : public QObject
{
    Q_OBJECT

    void answerProbe(const QString &chosen, const QStringList &silent = {})
    {
        const RouteProbe probe = m_rig->probes.at(0);
        m_rig->probes.pop_front();
        ProbeReport report{probe.run, chosen.isEmpty() ? std::nullopt : std::optional(addressOf(chosen)), true};
        for (const QString &name : silent)
            report.silent.emplace_back(Endpoint{{1}, "g", addressOf(name)}, "silent");
        m_rig->step({[&](SchedulerState &state) { noteProbe(state, report); }});
    }

    void drain(const QString &name, bool drained)
    {
        must(m_rig->command([&](SchedulerState &state) { return drainExecutor(state, owner, {1}, {name, drained}); }));
    }

    void makeAllSilent()
    {
        m_rig->answerCheck = [](const Check &) { return Error{ErrorCode::Unreachable}; };
    }

    std::unique_ptr<SchedulerRig> m_rig;

private slots:
    void init();
    void sortsRegisteredAddressesAsTextAndKeepsTypedOnesInOrder();
    void followsJoiningLeavingAndExpiryAtOnce();
    void agesARegistrationOnlyWhileTheAdminIsThere();
    void waitsForAnExecutorWithinTheGraceOnly();
    void movesAnUnsentRunWithoutUsingARetryAndAvoidsTheNodeUntilItAnswers();
    void keepsADrainThroughHeartbeatsAndRestarts();
    void runsOnAChosenExecutorOnlyIfTheGroupHasIt();
    void failsOverInOrderAndRemembersWhoWasSilent();
    void busyoverWaitsForAnIdleExecutorWithinTheGrace();
    void runsADeadNodesShardElsewhereWithoutDisturbingItsSibling();
    void limitsConcurrencyAcrossExecutors_data();
    void limitsConcurrencyAcrossExecutors();
    void boundsWhatQueuesOnAnExecutorAndOnTheAdmin();
    void keepsANewScriptFromKillingARunOnAStockExecutor();
    void skipsScheduledFiresThatStillWaitWhenTheJobIsStopped();
    void storesRunningOnlyForARunThatLasts();
    void skipsAFireThatWasTakenBackWhenTheJobIsStopped();
    void boundsWaitingBroadcastsAndSkipsThemWhole();
    void replacesAFireOfWhichOneShardWasKilled();
    void drainsEverySpellingOfAnAddress();
};

void LaunchingTest::init()
{
    m_rig = std::make_unique<SchedulerRig>();
}

void LaunchingTest::sortsRegisteredAddressesAsTextAndKeepsTypedOnesInOrder()
{
    m_rig->apply({"name: j"});
    m_rig->heartbeat("10.0.0.2");
    m_rig->heartbeat("10.0.0.10");
    m_rig->startRun("j");
    m_rig->list({"z", "a"});
    m_rig->startRun("j");
    QCOMPARE(m_rig->targets(), "10.0.0.10 z");
}

void LaunchingTest::followsJoiningLeavingAndExpiryAtOnce()
{
    m_rig->automaticResult = RunState::Succeeded;
    m_rig->apply({"name: j"});
    m_rig->heartbeat("b");
    m_rig->heartbeat("a");
    m_rig->startRun("j");
    must(m_rig->command([](SchedulerState &state) {
        return deregisterExecutor(state, anyExecutor, {.group = "g", .address = "http://a/"});
    }));
    m_rig->pass(89s);
    m_rig->startRun("j");
    m_rig->pass(1s);
    m_rig->startRun("j");
    QCOMPARE(m_rig->targets(), "a b");
    QCOMPARE(m_rig->states("j"), "succeeded succeeded pending/no-executor");
}

void LaunchingTest::agesARegistrationOnlyWhileTheAdminIsThere()
{
    m_rig->apply({"name: j"});
    m_rig->heartbeat("a");
    m_rig->restart(1h);
    m_rig->startRun("j");
    QCOMPARE(m_rig->targets(), "a");
}

void LaunchingTest::waitsForAnExecutorWithinTheGraceOnly()
{
    m_rig->apply({"name: j, schedule: {every: 10s}, grace: 15s"});
    m_rig->pass(26s);
    m_rig->restart(5s);
    QCOMPARE(m_rig->states("j"), "missed/no-executor pending/no-executor pending/no-executor");
    m_rig->heartbeat("a");
    QCOMPARE(m_rig->triggers.size(), 2U);
    QVERIFY(m_rig->triggers[0].trigger.extras->due < m_rig->triggers[1].trigger.extras->due);
}

void LaunchingTest::movesAnUnsentRunWithoutUsingARetryAndAvoidsTheNodeUntilItAnswers()
{
    makeAllSilent();
    m_rig->list({"a", "b"});
    m_rig->apply({"name: j"});
    m_rig->startRun("j");
    m_rig->deliver(m_rig->triggers[0], Outcome::Unsent);
    m_rig->finish(m_rig->triggers.at(1));
    m_rig->pass(5s);
    m_rig->startRun("j");
    m_rig->answerCheck = [](const Check &) { return Envelope(); };
    m_rig->pass(2s);
    m_rig->startRun("j");
    QCOMPARE(m_rig->targets(), "a b b a");
    QCOMPARE(m_rig->states("j"), "succeeded pending pending");
}

void LaunchingTest::keepsADrainThroughHeartbeatsAndRestarts()
{
    m_rig->apply({"name: j"});
    m_rig->heartbeat("a");
    m_rig->heartbeat("b");
    m_rig->startRun("j");
    drain("a", true);
    m_rig->heartbeat("a", Kind::Carillon, "j.2");
    m_rig->restart();
    m_rig->startRun("j");
    m_rig->finish(m_rig->triggers[0]);
    drain("a", false);
    m_rig->startRun("j");
    QCOMPARE(m_rig->targets(), "a b a");
    QCOMPARE(m_rig->states("j"), "succeeded pending pending");
}

void LaunchingTest::runsOnAChosenExecutorOnlyIfTheGroupHasIt()
{
    m_rig->list({"a", "b"});
    m_rig->apply({"name: j, route: broadcast, retries: 1, backoff: 0s"});
    m_rig->startRun("j", {.executor = "b"});
    m_rig->finish(m_rig->triggers[0], RunState::Failed);
    QCOMPARE(m_rig->targets(), "b b");
    const auto elsewhere = [](SchedulerState &state) {
        return startRun(state, owner, {1}, {.executor = "http://c/"}, {});
    };
    VERIFY_CONTAINS(problemOf(m_rig->command(elsewhere)), "has no executor");
}

void LaunchingTest::failsOverInOrderAndRemembersWhoWasSilent()
{
    makeAllSilent();
    m_rig->list({"a", "b", "c"});
    m_rig->apply({"name: j, route: failover"});
    m_rig->startRun("j");
    m_rig->startRun("j");
    QCOMPARE(m_rig->states("j"), "pending/probing pending/probing");
    QCOMPARE(m_rig->probes.size(), 1U);
    answerProbe("b", {"a"});
    QCOMPARE(m_rig->probes.at(0).candidates.size(), 2U);
    answerProbe("b");
    QCOMPARE(m_rig->targets(), "b b");
}

void LaunchingTest::busyoverWaitsForAnIdleExecutorWithinTheGrace()
{
    m_rig->list({"a", "b"});
    m_rig->apply({"name: j, route: busyover, grace: 5s"});
    for (const QString &idle : QStringList{"a", "b"}) {
        m_rig->startRun("j");
        QCOMPARE(m_rig->probes.at(0).candidates.front().address, addressOf(idle));
        answerProbe(idle);
    }
    m_rig->startRun("j");
    m_rig->pass(3s);
    m_rig->startRun("j");
    m_rig->pass(3s);
    QCOMPARE(m_rig->states("j"), "pending pending missed/all-busy pending/all-busy");
    m_rig->finish(m_rig->triggers[1]);
    answerProbe({});
    QVERIFY(m_rig->probes.empty());
    m_rig->pass(1s);
    answerProbe("b");
    QCOMPARE(m_rig->targets(), "a b b");
}

void LaunchingTest::runsADeadNodesShardElsewhereWithoutDisturbingItsSibling()
{
    makeAllSilent();
    m_rig->list({"a", "b", "c"});
    m_rig->apply({"name: j, route: broadcast, overlap: replace"});
    const RunId fire = m_rig->startRun("j");
    m_rig->deliver(m_rig->triggers[1], Outcome::Unsent);
    QCOMPARE(m_rig->targets(), "a b c a");
    const Trigger &moved = m_rig->triggers[3].trigger;
    QCOMPARE(std::tuple(moved.shard, moved.shards, moved.overlap), std::tuple(1, 3, Overlap::Queue));
    for (const int index : {0, 2, 3})
        m_rig->finish(m_rig->triggers[index]);
    QCOMPARE(*m_rig->run(fire).outcome, RunState::Succeeded);

    m_rig->startRun("j");
    QCOMPARE(m_rig->triggers.size(), 7U);
    QCOMPARE(m_rig->triggers.back().trigger.shards, 3);
}

void LaunchingTest::limitsConcurrencyAcrossExecutors_data()
{
    QTest::addColumn<QByteArray>("overlap");
    QTest::addColumn<QString>("whileBusy");
    QTest::addColumn<QString>("afterwards");
    QTest::newRow("queue") << "queue"_ba << "pending pending/concurrency pending/concurrency"
                           << "failed pending pending/concurrency";
    QTest::newRow("skip") << "skip"_ba << "pending skipped/overlap skipped/overlap"
                          << "failed skipped/overlap skipped/overlap";
    QTest::newRow("replace") << "replace"_ba << "pending skipped/replaced pending/concurrency"
                             << "killed/replaced skipped/replaced pending";
}

void LaunchingTest::limitsConcurrencyAcrossExecutors()
{
    QFETCH(QByteArray, overlap);
    m_rig->list({"a", "b"});
    m_rig->apply({"name: j, route: round-robin, concurrency: 1, overlap: " + overlap});
    for (int fire = 0; fire < 3; ++fire)
        m_rig->startRun("j");
    QCOMPARE(m_rig->stops.size(), overlap == "replace" ? 1U : 0U);
    m_rig->restart();
    QTEST(m_rig->states("j"), "whileBusy");
    QCOMPARE(m_rig->triggers.size(), 1U);

    m_rig->finish(m_rig->triggers[0], RunState::Failed);
    QTEST(m_rig->states("j"), "afterwards");
}

void LaunchingTest::boundsWhatQueuesOnAnExecutorAndOnTheAdmin()
{
    m_rig->list({"a"});
    m_rig->apply({"name: j, schedule: {every: 1s}"});
    m_rig->pass(203s);
    const QString states = m_rig->states("j");
    QCOMPARE(m_rig->triggers.size(), 100U);
    QCOMPARE(states.count("pending/executor-full"), 100);
    QCOMPARE(states.count("skipped/too-many-waiting"), 3);
    m_rig->finish(m_rig->triggers[0]);
    QCOMPARE(m_rig->triggers.back().trigger.key.id.value, 101);
}

void LaunchingTest::keepsANewScriptFromKillingARunOnAStockExecutor()
{
    m_rig->heartbeat("a", Kind::Stock);
    m_rig->apply({"name: j, script: {source: one}"});
    m_rig->startRun("j");
    m_rig->apply({"name: j, script: {source: one}, title: renamed"});
    m_rig->startRun("j");
    m_rig->apply({"name: j, script: {source: two}"});
    m_rig->startRun("j");
    QCOMPARE(m_rig->states("j"), "pending pending pending/older-script");
    m_rig->finish(m_rig->triggers[0]);
    m_rig->finish(m_rig->triggers[1]);
    QCOMPARE(m_rig->triggers[0].trigger.scriptSavedAt, m_rig->triggers[1].trigger.scriptSavedAt);
    QVERIFY(m_rig->triggers.at(2).trigger.scriptSavedAt > m_rig->triggers[1].trigger.scriptSavedAt);
}

void LaunchingTest::skipsScheduledFiresThatStillWaitWhenTheJobIsStopped()
{
    m_rig->apply({"name: j, schedule: {every: 10s}"});
    m_rig->pass(10s);
    m_rig->startRun("j");
    must(m_rig->command([](SchedulerState &state) { return setJobEnabled(state, owner, {1}, false); }));
    m_rig->heartbeat("a");
    QCOMPARE(m_rig->states("j"), "skipped/job-stopped pending");
}

void LaunchingTest::storesRunningOnlyForARunThatLasts()
{
    m_rig->heartbeat("a");
    m_rig->apply({"name: j"});
    m_rig->startRun("j");
    m_rig->startRun("j");
    m_rig->accept(m_rig->triggers[0]);
    m_rig->deliver(m_rig->triggers[1], Outcome::Answered, {true, Reason::Queued});
    m_rig->pass(199ms);
    QCOMPARE(m_rig->states("j"), "pending pending");
    m_rig->pass(1ms);
    QCOMPARE(m_rig->states("j"), "running pending/queued");
}

void LaunchingTest::skipsAFireThatWasTakenBackWhenTheJobIsStopped()
{
    makeAllSilent();
    m_rig->list({"a", "b"});
    m_rig->apply({"name: j, schedule: {every: 10s}, route: broadcast"});
    m_rig->pass(10s);
    for (size_t order = 0; order < m_rig->triggers.size(); ++order) // NOLINT(modernize-loop-convert): it grows
        m_rig->deliver(m_rig->triggers[order], Outcome::Unsent);
    must(m_rig->command([](SchedulerState &state) { return setJobEnabled(state, owner, {1}, false); }));
    QCOMPARE(m_rig->states("j"), "skipped/job-stopped skipped/job-stopped");
}

void LaunchingTest::boundsWaitingBroadcastsAndSkipsThemWhole()
{
    m_rig->list({"a", "b"});
    m_rig->apply({"name: slow, schedule: {every: 1s}, route: broadcast", "name: shy, route: broadcast, overlap: skip"});
    m_rig->startRun("shy");
    m_rig->finish(m_rig->triggers[0]);
    m_rig->startRun("shy");
    QCOMPARE(m_rig->states("shy"), "succeeded pending skipped/overlap");
    m_rig->pass(203s);
    QCOMPARE(m_rig->states("slow").count("skipped/too-many-waiting"), 2 * 3);
}

void LaunchingTest::replacesAFireOfWhichOneShardWasKilled()
{
    m_rig->list({"a", "b"});
    m_rig->apply({"name: j, route: broadcast, concurrency: 1, overlap: replace"});
    const RunId first = m_rig->startRun("j");
    must(m_rig->command([&](SchedulerState &state) { return killById(state, owner, first, {}); }));
    m_rig->finish(m_rig->triggers[0], RunState::Failed);
    m_rig->startRun("j");
    QCOMPARE(m_rig->stops.back().to.address, "http://b/");
}

void LaunchingTest::drainsEverySpellingOfAnAddress()
{
    m_rig->list({"a", "b"});
    m_rig->apply({"name: j"});
    must(m_rig->command([](SchedulerState &state) {
        return registerExecutor(state, anyExecutor, {.group = "g", .address = "http://a"});
    }));
    drain("http://a", true);
    m_rig->startRun("j");
    QCOMPARE(m_rig->targets(), "b");
}

QTEST_GUILESS_MAIN(LaunchingTest)
#include "tst_launching.moc"
