#include "editing.h"
#include "runstore.h"
#include "schedulerrig.h"
#include "totalsstore.h"

using namespace carillon;

namespace {

/// "succeeded 5, missed 10-30 x5": each record's due time, in seconds from the start.
QString story(SchedulerRig &rig, const QString &job)
{
    const auto seconds = [](Instant time) { return QString::number((time - at("2027-01-04T12:00:00Z")) / 1s); };
    QStringList records;
    for (const Run &run : rig.runsOf(job)) {
        const QString range = run.lastDue ? u"-%1 x%2"_s.arg(seconds(*run.lastDue)).arg(run.dueCount) : QString();
        records.append(nameOf(run.state) + u' ' + seconds(run.due) + range);
    }
    return records.join(", ");
}

void setEnabled(SchedulerRig &rig, const QString &job, bool enabled)
{
    const JobId id = rig.jobId(job);
    must(rig.command([&](SchedulerState &state) { return setJobEnabled(state, owner, id, enabled); }));
}

} // namespace

class PlanningTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<SchedulerRig> m_rig;

private slots:
    void init();
    void stepsThroughAMonthWithAClockChange();
    void storesARunWithItsExecutorBeforeItIsSent();
    void sendsNothingThatWasNotCommittedAndForgetsNothing();
    void appliesTheMisfirePolicy_data();
    void appliesTheMisfirePolicy();
    void releasesCatchUpFiresInTurnAndAcrossARestart();
    void recordsAYearOfMissedSecondsAsOneRow();
    void neitherRepeatsNorSkipsAfterACrashInTheMiddleOfASecond();
    void owesNothingForTimeSpentStopped();
    void settlesWhatTheOldScheduleOwesBeforeAnEdit();
    void repeatsNothingWhenTheClockStepsBack();
    void countsADelayFromTheEndOfTheFire();
    void firesAtATimeOnceAndAccountsForOneThatHasPassed();
    void rollsUpTotals();
    void plansAStepAgainIfSomeoneElseHasWritten();
    void goesByTheMisfireRuleWhenTheClockStepsForward();
};

void PlanningTest::init()
{
    m_rig = std::make_unique<SchedulerRig>();
    m_rig->list({"a"});
    m_rig->automaticResult = RunState::Succeeded;
}

void PlanningTest::stepsThroughAMonthWithAClockChange()
{
    SchedulerRig rig("2027-03-01T00:00:00+01:00");
    rig.list({"a"});
    rig.automaticResult = RunState::Succeeded;
    rig.apply({"name: nightly, schedule: {cron: '0 30 2 * * ?', zone: Europe/Berlin}",
               "name: hourly, schedule: {cron: '0 30 * * * ?', zone: Europe/Berlin}",
               "name: grid, schedule: {every: 1d}"});
    while (rig.clock.now() < at("2027-04-01T00:00:00+02:00")) {
        rig.clock.advance(30min);
        rig.step();
    }

    const std::vector<Run> nightly = rig.runsOf("nightly");
    QCOMPARE(nightly.size(), 31U);
    QCOMPARE(nightly[26].due, at("2027-03-27T02:30:00+01:00"));
    QCOMPARE(nightly[27].due, at("2027-03-28T03:00:00+02:00"));
    QCOMPARE(nightly[28].due, at("2027-03-29T02:30:00+02:00"));
    QCOMPARE(rig.runsOf("hourly").size(), 31U * 24 - 1);
    QCOMPARE(rig.runsOf("grid").back().due, at("2027-03-31T01:00:00+02:00"));
    QCOMPARE(rig.triggers.size(), 31U + 743 + 30);
    QVERIFY(must(RunStore(rig.database).runsOfOpenFires()).empty());
}

void PlanningTest::storesARunWithItsExecutorBeforeItIsSent()
{
    m_rig->automaticResult.reset();
    m_rig->apply({"name: j, schedule: {every: 10s}"});
    m_rig->pass(9999ms);
    QVERIFY(m_rig->triggers.empty());
    m_rig->pass(1ms);
    const Run stored = m_rig->run(m_rig->triggers.at(0).trigger.key.id);
    QCOMPARE(stored.executor, "http://a/");
    QCOMPARE(*stored.sentAt, m_rig->triggers[0].trigger.key.sentAt.instant);
}

void PlanningTest::sendsNothingThatWasNotCommittedAndForgetsNothing()
{
    m_rig->apply({"name: j, schedule: {every: 10s}"});
    must(m_rig->database.execute("ALTER TABLE run_totals RENAME TO away"));
    must(m_rig->database.execute("ALTER TABLE changes RENAME TO gone"));
    m_rig->clock.advance(25s);
    QVERIFY(!m_rig->scheduler->step());
    QCOMPARE(story(*m_rig, "j"), "");

    must(m_rig->database.execute("ALTER TABLE away RENAME TO run_totals"));
    must(m_rig->database.execute("ALTER TABLE gone RENAME TO changes"));
    m_rig->step();
    QCOMPARE(story(*m_rig, "j"), "succeeded 10, succeeded 20");
}

void PlanningTest::appliesTheMisfirePolicy_data()
{
    QTest::addColumn<QByteArray>("policy");
    QTest::addColumn<QString>("story");
    QTest::newRow("skip") << "skip"_ba << "missed 10-40 x4, succeeded 50, succeeded 60, succeeded 70";
    QTest::newRow("once") << "once"_ba << "missed 10-30 x3, succeeded 40, succeeded 50, succeeded 60, succeeded 70";
    QTest::newRow("all")
        << "all"_ba
        << "succeeded 40, succeeded 10, succeeded 50, succeeded 60, succeeded 20, succeeded 30, succeeded 70";
}

void PlanningTest::appliesTheMisfirePolicy()
{
    QFETCH(QByteArray, policy);
    m_rig->apply({"name: j, schedule: {cron: '0/10 * * * * ?'}, grace: 15s, misfire: " + policy});
    m_rig->restart(65s);
    m_rig->restart();
    m_rig->pass(5s);
    QTEST(story(*m_rig, "j"), "story");
}

void PlanningTest::releasesCatchUpFiresInTurnAndAcrossARestart()
{
    m_rig->automaticResult.reset();
    m_rig->apply({"name: j, schedule: {every: 1h}, misfire: all, overlap: skip"});
    m_rig->restart(24h * 10 + 30min);
    QCOMPARE(story(*m_rig, "j"), "pending 7200-864000 x239, pending 3600");
    m_rig->restart();
    QCOMPARE(m_rig->triggers.size(), 1U);

    m_rig->automaticResult = RunState::Succeeded;
    m_rig->finish(m_rig->triggers[0]);
    QCOMPARE(m_rig->triggers.size(), 240U);
    for (size_t index = 0; index < 240; ++index)
        QCOMPARE(m_rig->triggers[index].trigger.extras->due.instant, at("2027-01-04T13:00:00Z") + index * 1h);
}

void PlanningTest::recordsAYearOfMissedSecondsAsOneRow()
{
    m_rig->apply({"name: j, schedule: {cron: '* * * * * ?', zone: Europe/Berlin}, grace: 1s"});
    m_rig->restart(24h * 365);
    QCOMPARE(story(*m_rig, "j"), "missed 1-31535998 x31535998, succeeded 31535999, succeeded 31536000");
}

void PlanningTest::neitherRepeatsNorSkipsAfterACrashInTheMiddleOfASecond()
{
    QByteArrayList jobs;
    for (int index = 0; index < 2500; ++index)
        jobs.append("schedule: {every: 10s}, name: j" + QByteArray::number(index));
    m_rig->apply(jobs);
    m_rig->clock.advance(10s);
    QCOMPARE(must(m_rig->scheduler->step()).outbox.runOrders.size(), size_t(Scheduler::firesPerStep));
    m_rig->restart(1s);
    QCOMPARE(m_rig->triggers.size(), 1500U);
    QCOMPARE(*must(m_rig->database.selectNumber("SELECT COUNT(DISTINCT job_id) FROM runs")), 2500);
}

void PlanningTest::owesNothingForTimeSpentStopped()
{
    m_rig->apply({"name: j, schedule: {every: 10s}, misfire: all"});
    m_rig->pass(15s);
    setEnabled(*m_rig, "j", false);
    m_rig->restart(1000s);
    setEnabled(*m_rig, "j", true);
    m_rig->restart();
    m_rig->pass(10s);
    QCOMPARE(story(*m_rig, "j"), "succeeded 10, succeeded 1020");
}

void PlanningTest::settlesWhatTheOldScheduleOwesBeforeAnEdit()
{
    m_rig->apply({"name: j, schedule: {every: 10s}, param: old"});
    m_rig->clock.advance(21s);
    m_rig->apply({"name: j, schedule: {every: 4s}, param: new"});
    m_rig->restart();
    m_rig->pass(9s);
    QCOMPARE(story(*m_rig, "j"), "succeeded 10, succeeded 20, succeeded 25, succeeded 29");
    QCOMPARE(m_rig->triggers[1].trigger.param, "old");
    QCOMPARE(m_rig->triggers[2].trigger.param, "new");
}

void PlanningTest::repeatsNothingWhenTheClockStepsBack()
{
    m_rig->apply({"name: j, schedule: {cron: '0/10 * * * * ?'}"});
    m_rig->pass(25s);
    m_rig->clock.step(-20s);
    m_rig->apply({"name: j, schedule: {cron: '0/5 * * * * ?'}"});
    m_rig->restart();
    m_rig->pass(25s);
    QCOMPARE(story(*m_rig, "j"), "succeeded 10, succeeded 20, succeeded 25, succeeded 30");
}

void PlanningTest::countsADelayFromTheEndOfTheFire()
{
    m_rig->automaticResult.reset();
    m_rig->apply({"name: j, schedule: {delay: 10s}"});
    m_rig->pass(15s);
    setEnabled(*m_rig, "j", false);
    setEnabled(*m_rig, "j", true);
    m_rig->restart(20s);
    m_rig->finish(m_rig->triggers.at(0), RunState::Failed);
    m_rig->restart(2s);
    m_rig->pass(30s);
    QCOMPARE(story(*m_rig, "j"), "failed 10, pending 45");
}

void PlanningTest::firesAtATimeOnceAndAccountsForOneThatHasPassed()
{
    const QByteArrayList jobs{"name: soon, schedule: {at: '2027-01-04T12:00:05Z'}",
                              "name: justNow, schedule: {at: '2027-01-04T11:59:58Z'}",
                              "name: longAgo, schedule: {at: '2027-01-04 12:00', zone: Europe/Berlin}"};
    m_rig->apply(jobs);
    m_rig->pass(10s);
    m_rig->apply(jobs);
    m_rig->restart(10s);
    QCOMPARE(story(*m_rig, "soon"), "succeeded 5");
    QCOMPARE(story(*m_rig, "justNow"), "succeeded -2");
    QCOMPARE(story(*m_rig, "longAgo"), "missed -3600");
}

void PlanningTest::rollsUpTotals()
{
    m_rig->apply({"name: j, schedule: {every: 10s}, grace: 15s"});
    m_rig->restart(65s);
    const auto totals =
        must(TotalsStore(m_rig->database).totals({at("2027-01-04T12:00:00Z"), m_rig->clock.now() + 1h}, Rights::all()))
            .items;
    QCOMPARE(toJson(totals),
             R"([{"start":"2027-01-04T12:00:00Z","groupId":1,"state":"succeeded","count":2,)"
             R"("sent":2,"meanDelay":"10s","longestDelay":"15s"},)"
             R"({"start":"2027-01-04T12:00:00Z","groupId":1,"state":"missed","count":4}])");
}

void PlanningTest::plansAStepAgainIfSomeoneElseHasWritten()
{
    m_rig->apply({"name: j, schedule: {every: 10s}"});
    must(m_rig->database.execute("UPDATE control SET epoch = epoch + 1"));
    m_rig->clock.advance(10s);
    m_rig->startRun("j");
    QCOMPARE(story(*m_rig, "j"), "succeeded 10, succeeded 10");
    QCOMPARE(m_rig->triggers.size(), 2U);
}

void PlanningTest::goesByTheMisfireRuleWhenTheClockStepsForward()
{
    m_rig->apply({"name: j, schedule: {cron: '0 0 * * * ?', zone: UTC}, misfire: once"});
    m_rig->clock.step(5h + 30min);
    m_rig->step();
    const std::vector<Run> runs = m_rig->runsOf("j");
    QCOMPARE(runs.size(), 2U);
    QCOMPARE(runs[0].dueCount, 4);
    QCOMPARE(runs[1].cause, Cause::Misfire);
    QCOMPARE(m_rig->triggers.size(), 1U);
}

QTEST_GUILESS_MAIN(PlanningTest)
#include "tst_planning.moc"
