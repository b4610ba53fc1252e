#include "alarmstore.h"
#include "channelkeeping.h"
#include "editing.h"
#include "membership.h"
#include "schedulerrig.h"
#include "silencing.h"

using namespace carillon;

/// When alarms are raised, and for whom.
class AlarmingTest : public QObject
{
    Q_OBJECT

    std::vector<Alarm> alarms() const
    {
        std::vector<Alarm> all = must(AlarmStore(m_rig->database).page({.limit = largestPage}, owner.rights)).items;
        std::ranges::reverse(all);
        return all;
    }

    /// "failed recovered(silenced)"
    QString kinds() const
    {
        QStringList words;
        for (const Alarm &alarm : alarms())
            words.append(nameOf(alarm.event.kind)
                         + (alarm.state == AlarmState::Pending ? QString() : u'(' + nameOf(alarm.state) + u')'));
        return words.join(u' ');
    }

    void runOnce(RunState result, std::optional<Reason> reason = {}) const
    {
        m_rig->startRun("a");
        m_rig->finish(m_rig->triggers.back(), result, reason);
    }

    Result<Channel> add(const ChannelSpec &spec) const
    {
        const NewChannel channel{
            spec, {spec.kind == ChannelKind::Email ? u"smtp://mail.example"_s : u"https://chat.example/"_s}};
        return m_rig->command([&](SchedulerState &state) { return createChannel(state, owner, channel); });
    }

    SilenceId silenceFor(Duration duration) const
    {
        return must(m_rig->command([&](SchedulerState &state) { return silence(state, owner, {"g", {}, duration}); }))
            .id;
    }

    std::unique_ptr<SchedulerRig> m_rig;

private slots:
    void init();
    void saysNothingOfFailuresThatARetryMends();
    void tellsTroubleOnceAndThenItsEnd();
    void remindsOfTroubleThatGoesOn();
    void namesTheKindOfEnding_data();
    void namesTheKindOfEnding();
    void tellsOfMissedFires();
    void tellsOfARunThatLastsTooLong();
    void tellsOfADeadlineWithoutASuccess();
    void takesALateSuccessForNoEarlyOne();
    void tellsOfTooLongATimeWithoutASuccess();
    void tellsOfAnExecutorThatFallsSilentButNotOfOneThatLeaves();
    void tellsOfATypedInExecutorThatStaysAway();
    void tellsOfTroubleThatOutlastsASilence();
    void reachesEachChannelAndAddressOnce();
    void keepsJobsAndChannelsConsistent();
    void waitsForAResultThatWasKeptThroughAnOutage();
    void letsAJobWithoutAScheduleCatchUpWithItsDeadlines();
    void countsALateChildForTheDayOfItsFlow();
    void saysNothingOfTheLongRunOfAStoppedJob();
    void tellsOfAnIdleTypedInExecutorThatDies();
    void tellsTheEndOfTroubleThatWasToldBeforeASilence();
    void tellsTroubleAgainOnceItCanReachSomebodyNew();
};

void AlarmingTest::init()
{
    m_rig = std::make_unique<SchedulerRig>();
    m_rig->list({"one"});
    must(add({.name = "chat", .kind = ChannelKind::Slack, .groups = {"g"}}));
}

void AlarmingTest::saysNothingOfFailuresThatARetryMends()
{
    m_rig->apply({"name: a, retries: 2"});
    m_rig->startRun("a");
    for (const RunState result : {RunState::Failed, RunState::Failed, RunState::Succeeded}) {
        m_rig->finish(m_rig->triggers.back(), result);
        m_rig->pass(5s);
    }
    QCOMPARE(m_rig->states("a"), "failed failed succeeded");
    QCOMPARE(kinds(), "");

    m_rig->automaticResult = RunState::Failed;
    m_rig->startRun("a");
    m_rig->pass(10s);
    QCOMPARE(kinds(), "failed");
    QCOMPARE(alarms().front().event.attempt, 3);
    QVERIFY(alarms().front().event.run == m_rig->runsOf("a").back().id);
}

void AlarmingTest::tellsTroubleOnceAndThenItsEnd()
{
    m_rig->apply({"name: a"});
    for (const RunState result : {RunState::Failed, RunState::TimedOut, RunState::Failed, RunState::TimedOut}) {
        runOnce(result);
        m_rig->restart();
    }
    QCOMPARE(kinds(), "failed timed-out");
    runOnce(RunState::Succeeded);
    runOnce(RunState::Succeeded);
    runOnce(RunState::Failed);
    QCOMPARE(kinds(), "failed timed-out recovered failed");
}

void AlarmingTest::remindsOfTroubleThatGoesOn()
{
    m_rig->apply({"name: a"});
    for (int hour = 0; hour <= 24; ++hour) {
        runOnce(RunState::Failed);
        m_rig->clock.advance(1h);
    }
    QCOMPARE(kinds(), "failed failed failed");
}

void AlarmingTest::namesTheKindOfEnding_data()
{
    QTest::addColumn<RunState>("result");
    QTest::addColumn<Reason>("reason");
    QTest::addColumn<QString>("expected");
    QTest::newRow("an executor that restarted") << RunState::Lost << Reason::ExecutorRestarted << "lost";
    QTest::newRow("an executor that was stopped") << RunState::Killed << Reason::ExecutorStopped << "lost";
    QTest::newRow("a kill on request") << RunState::Killed << Reason::Operator << "";
    QTest::newRow("a newer fire") << RunState::Killed << Reason::Replaced << "";
    QTest::newRow("a skip") << RunState::Skipped << Reason::Overlap << "";
}

void AlarmingTest::namesTheKindOfEnding()
{
    QFETCH(RunState, result);
    QFETCH(Reason, reason);
    m_rig->list({});
    m_rig->heartbeat("own");
    m_rig->apply({"name: a"});
    runOnce(result, reason);
    QTEST(kinds(), "expected");
}

void AlarmingTest::tellsOfMissedFires()
{
    m_rig->automaticResult = RunState::Succeeded;
    m_rig->apply({"name: a, schedule: {every: 10m}"});
    m_rig->restart(35min);
    QCOMPARE(kinds(), "missed");
    QCOMPARE(alarms().front().event.dueCount, 3);
    m_rig->pass(6min);
    QCOMPARE(kinds(), "missed recovered");
}

void AlarmingTest::tellsOfARunThatLastsTooLong()
{
    m_rig->apply({"name: a, alarms: {longerThan: 1m}"});
    m_rig->startRun("a");
    m_rig->accept(m_rig->triggers.back());
    m_rig->pass(59s);
    QCOMPARE(kinds(), "");
    m_rig->pass(3s);
    m_rig->restart();
    m_rig->pass(1min);
    QCOMPARE(kinds(), "too-long");
    m_rig->finish(m_rig->triggers.back());
    QCOMPARE(kinds(), "too-long recovered");
}

void AlarmingTest::tellsOfADeadlineWithoutASuccess()
{
    // It is noon, so the first deadline that the job can meet is tomorrow's and not the one in an hour.
    m_rig->apply({"name: a, grace: 1h, schedule: {cron: '0 0 2 * * ?', zone: UTC}, alarms: {successBy: {cron: '0 0 13 "
                  "* * ?', zone: UTC}}"});
    m_rig->restart(14h);
    m_rig->finish(m_rig->triggers.back());
    m_rig->restart(24h);
    m_rig->accept(m_rig->triggers.back());
    m_rig->restart(11h - 1min);
    m_rig->pass(58s);
    QCOMPARE(kinds(), "");
    m_rig->pass(4s);
    QCOMPARE(kinds(), "no-success");
    QCOMPARE(alarms().front().event.deadline.value(), at("2027-01-06T13:00:00Z"));
}

void AlarmingTest::takesALateSuccessForNoEarlyOne()
{
    m_rig->apply(
        {"name: a, schedule: {cron: '0 0 2 * * ?', zone: UTC}, alarms: {successBy: {cron: '0 0 7 * * ?', zone: UTC}}"});
    m_rig->restart(14h);
    m_rig->accept(m_rig->triggers.back());
    m_rig->restart(6h);
    m_rig->pass(50s);
    m_rig->finish(m_rig->triggers.back());
    QCOMPARE(kinds(), "no-success recovered");
    m_rig->restart(18h - 50s);
    m_rig->accept(m_rig->triggers.back());
    m_rig->restart(6h);
    m_rig->pass(50s);
    QCOMPARE(kinds(), "no-success recovered no-success");
}

void AlarmingTest::tellsOfTooLongATimeWithoutASuccess()
{
    m_rig->apply({"name: a, alarms: {successBy: {every: 1h}}"});
    m_rig->restart(50min);
    runOnce(RunState::Succeeded);
    m_rig->restart(59min);
    QCOMPARE(kinds(), "");
    m_rig->pass(61s);
    QCOMPARE(kinds(), "no-success");

    const JobId job = m_rig->jobId("a");
    must(m_rig->command([&](SchedulerState &state) { return setJobEnabled(state, owner, job, false); }));
    m_rig->restart(48h);
    QCOMPARE(kinds(), "no-success");
}

void AlarmingTest::tellsOfAnExecutorThatFallsSilentButNotOfOneThatLeaves()
{
    m_rig->list({});
    m_rig->heartbeat("leaves");
    m_rig->heartbeat("dies");
    must(m_rig->command([](SchedulerState &state) {
        return deregisterExecutor(state, anyExecutor, {.group = "g", .address = addressOf("leaves")});
    }));
    m_rig->pass(95s);
    m_rig->restart();
    m_rig->pass(95s);
    QCOMPARE(kinds(), "executor-down");
    QCOMPARE(alarms().front().event.executor, addressOf("dies"));
    m_rig->heartbeat("leaves");
    m_rig->heartbeat("dies");
    QCOMPARE(kinds(), "executor-down executor-back");
}

void AlarmingTest::tellsOfATypedInExecutorThatStaysAway()
{
    const auto usual =
        std::exchange(m_rig->answerCheck, [](const Check &) { return Error{ErrorCode::Unreachable, {}, "refused"}; });
    m_rig->apply({"name: a, grace: 1h"});
    m_rig->startRun("a");
    m_rig->deliver(m_rig->triggers.back(), DeliveryReport::Outcome::Unsent, {false, {}, "refused"});
    m_rig->pass(25s);
    QCOMPARE(kinds(), "");
    m_rig->pass(10s);
    m_rig->restart();
    m_rig->pass(1min);
    QCOMPARE(kinds(), "executor-down");
    m_rig->answerCheck = usual;
    m_rig->pass(2s);
    QCOMPARE(kinds(), "executor-down executor-back");
}

void AlarmingTest::tellsOfTroubleThatOutlastsASilence()
{
    m_rig->apply({"name: a"});
    silenceFor(1h);
    runOnce(RunState::Failed);
    runOnce(RunState::Succeeded);
    m_rig->restart();
    runOnce(RunState::Failed);
    runOnce(RunState::Failed);
    QCOMPARE(kinds(), "failed(silenced) recovered(silenced) failed(silenced)");
    m_rig->clock.advance(1h);
    runOnce(RunState::Failed);
    runOnce(RunState::Succeeded);
    QVERIFY(kinds().endsWith("failed(silenced) failed recovered"));

    const SilenceId id = silenceFor(1h);
    runOnce(RunState::Failed);
    must(m_rig->command([&](SchedulerState &state) { return endSilence(state, owner, id); }));
    runOnce(RunState::Succeeded);
    QVERIFY(kinds().endsWith("recovered failed(silenced) recovered(silenced)"));
}

void AlarmingTest::reachesEachChannelAndAddressOnce()
{
    m_rig->apply({"name: a, emails: [own@a.example]"});
    runOnce(RunState::Failed);
    QCOMPARE(kinds(), "failed(undelivered) failed");

    must(add({.name = "mail", .from = "c@a.example", .to = {"team@a.example", "own@a.example"}}));
    must(add({.name = "unrelated", .kind = ChannelKind::Feishu}));
    m_rig->apply({"name: a, emails: [own@a.example, second@a.example], alarms: {channels: [chat, mail]}"});
    runOnce(RunState::Succeeded);
    QStringList places;
    for (const Alarm &alarm : alarms())
        places.append(alarm.channel + u':' + alarm.recipient);
    QCOMPARE(places.sliced(2).join(u' '), "chat: mail:own@a.example mail:second@a.example mail:team@a.example");
}

void AlarmingTest::keepsJobsAndChannelsConsistent()
{
    QCOMPARE(problemOf(m_rig->tryApply({"name: a, alarms: {channels: [caht]}"})),
             "jobs[0].alarms.channels[0]: there is no channel \"caht\"");
    must(add({.name = "relay", .from = "c@a.example"}));
    VERIFY_CONTAINS(problemOf(m_rig->tryApply({"name: a, alarms: {channels: [relay]}"})), "has no address");

    m_rig->apply({"name: a, alarms: {channels: [chat]}"});
    runOnce(RunState::Failed);
    const auto remove = [this] {
        return m_rig->command([](SchedulerState &state) { return deleteChannel(state, owner, {1}); });
    };
    QCOMPARE(problemOf(remove()), "chat: takes the alarms of g/a; remove it there first");
    m_rig->apply({"name: a"});
    must(remove());
    QCOMPARE(kinds(), "failed(undelivered)");
}

void AlarmingTest::waitsForAResultThatWasKeptThroughAnOutage()
{
    m_rig->apply(
        {"name: a, schedule: {cron: '0 0 2 * * ?', zone: UTC}, alarms: {successBy: {cron: '0 0 7 * * ?', zone: UTC}}"});
    m_rig->restart(14h);
    m_rig->accept(m_rig->triggers.back());
    m_rig->restart(6h);
    m_rig->pass(5s);
    m_rig->finish(m_rig->triggers.back());
    m_rig->pass(1min);
    QCOMPARE(kinds(), "");
}

void AlarmingTest::letsAJobWithoutAScheduleCatchUpWithItsDeadlines()
{
    m_rig->apply({"name: a, alarms: {successBy: {cron: '0 0 7 * * ?', zone: UTC}}"});
    m_rig->restart(48h);
    m_rig->restart(14h);
    runOnce(RunState::Succeeded);
    m_rig->restart(10h);
    QCOMPARE(kinds(), "no-success recovered");
}

void AlarmingTest::countsALateChildForTheDayOfItsFlow()
{
    m_rig->apply({"name: a, schedule: {cron: '0 0 2 * * ?', zone: UTC}, children: [b]",
                  "name: b, alarms: {successBy: {cron: '0 0 7 * * ?', zone: UTC}}"});
    m_rig->restart(14h);
    m_rig->accept(m_rig->triggers.back());
    m_rig->restart(6h);
    m_rig->finish(m_rig->triggers.back());
    m_rig->finish(m_rig->triggers.back());
    QCOMPARE(m_rig->states("b"), "succeeded");
    m_rig->restart(18h);
    m_rig->accept(m_rig->triggers.back());
    m_rig->restart(6h);
    QCOMPARE(kinds(), "no-success");
}

void AlarmingTest::saysNothingOfTheLongRunOfAStoppedJob()
{
    m_rig->apply({"name: a, schedule: {every: 10m}, alarms: {longerThan: 1m}"});
    m_rig->restart(10min);
    m_rig->accept(m_rig->triggers.back());
    const JobId job = m_rig->jobId("a");
    must(m_rig->command([&](SchedulerState &state) { return setJobEnabled(state, owner, job, false); }));
    m_rig->pass(70s);
    QCOMPARE(m_rig->states("a"), "running");
    QCOMPARE(kinds(), "");
}

void AlarmingTest::tellsOfAnIdleTypedInExecutorThatDies()
{
    m_rig->heartbeat("one");
    m_rig->answerCheck = [](const Check &) { return Error{ErrorCode::Unreachable, {}, "refused"}; };
    m_rig->pass(125s);
    QCOMPARE(kinds(), "executor-down");
}

void AlarmingTest::tellsTheEndOfTroubleThatWasToldBeforeASilence()
{
    m_rig->apply({"name: a"});
    runOnce(RunState::Failed);
    m_rig->clock.advance(24h);
    silenceFor(1h);
    runOnce(RunState::Failed);
    m_rig->clock.advance(2h);
    runOnce(RunState::Succeeded);
    QCOMPARE(kinds(), "failed failed(silenced) recovered");
}

void AlarmingTest::tellsTroubleAgainOnceItCanReachSomebodyNew()
{
    m_rig->apply({"name: a, emails: [own@a.example]"});
    runOnce(RunState::Failed);
    must(add({.name = "unrelated", .kind = ChannelKind::Feishu}));
    runOnce(RunState::Failed);
    QCOMPARE(kinds(), "failed(undelivered) failed");
    must(add({.name = "mail", .from = "c@a.example"}));
    runOnce(RunState::Failed);
    runOnce(RunState::Failed);
    QCOMPARE(kinds(), "failed(undelivered) failed failed failed");
    QCOMPARE(alarms().back().recipient, "own@a.example");

    const Page<Alarm> forAViewer = must(AlarmStore(m_rig->database).page({}, {Role::Viewer}));
    QCOMPARE(forAViewer.items.front().recipient + forAViewer.items.back().problem, "");
}

QTEST_GUILESS_MAIN(AlarmingTest)
#include "tst_alarming.moc"
