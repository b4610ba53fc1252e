#include "actions.h"
#include "schedulerrig.h"

using namespace carillon;

using Outcome = DeliveryReport::Outcome;

/// What becomes of a run that a stock executor may not have had.
class InquiryTest : public QObject
{
    Q_OBJECT

    void startUncertainRun(const QByteArray &settings = "name: j")
    {
        m_rig->apply({settings});
        m_rig->startRun("j");
        m_rig->deliver(m_rig->triggers[0], Outcome::Uncertain);
    }

    std::unique_ptr<SchedulerRig> m_rig;
    bool m_isIdle = true;
    LogLines m_log;

private slots:
    void init();
    void sendsTheSameRunAgainOnceAfterTheSettlingDelay();
    void sendsRunsAgainInOrderAfterARestart();
    void needsTheJavaExecutorsVeryWords_data();
    void needsTheJavaExecutorsVeryWords();
    void waitsUntilTheJobIsIdle();
    void sendsNothingAgainAfter30Seconds();
    void sendsNothingAgainOnceALaterRunHasGone_data();
    void sendsNothingAgainOnceALaterRunHasGone();
    void sendsNothingAgainThatIsToBeKilled();
    void recordsARunPastItsGraceAsMissed();
    void placesAWithheldRunAgainUnlessItHasMisfired();
};

void InquiryTest::init()
{
    m_rig = std::make_unique<SchedulerRig>();
    m_rig->list({"a"});
    m_isIdle = true;
    m_log = {1, 0, "readLog fail, logFile not exists", true};
    m_rig->answerCheck = [this](const Check &check) {
        if (check.kind == Check::Kind::LogForResend)
            return Envelope{.log = m_log};
        return m_isIdle || check.kind == Check::Kind::Alive ? Envelope() : Envelope::failure("busy");
    };
}

void InquiryTest::sendsTheSameRunAgainOnceAfterTheSettlingDelay()
{
    startUncertainRun();
    m_rig->pass(999ms);
    QCOMPARE(m_rig->triggers.size(), 1U);
    m_rig->pass(20s);
    QCOMPARE(m_rig->triggers.size(), 2U);
    QVERIFY(m_rig->triggers[1].trigger.key == m_rig->triggers[0].trigger.key);
    m_rig->finish(m_rig->triggers[1]);
    QCOMPARE(m_rig->states("j"), "succeeded");
}

void InquiryTest::sendsRunsAgainInOrderAfterARestart()
{
    m_rig->apply({"name: j"});
    m_rig->startRun("j");
    m_rig->startRun("j");
    m_rig->restart(3s);
    m_rig->automaticResult = RunState::Succeeded;
    m_rig->pass(5s);
    QCOMPARE(m_rig->triggers.size(), 4U);
    QCOMPARE(m_rig->triggers[2].trigger.key.id.value, 1);
    QCOMPARE(m_rig->states("j"), "succeeded succeeded");
}

void InquiryTest::needsTheJavaExecutorsVeryWords_data()
{
    QTest::addColumn<QString>("text");
    QTest::addColumn<bool>("isEnd");
    QTest::newRow("an empty log") << "" << false;
    QTest::newRow("another program's words") << "no such log" << true;
    QTest::newRow("a job that prints the words") << "readLog fail, logFile not exists" << false;
}

void InquiryTest::needsTheJavaExecutorsVeryWords()
{
    QFETCH(const QString, text);
    QFETCH(const bool, isEnd);
    m_log = {1, 0, text, isEnd};
    startUncertainRun();
    m_rig->pass(2min);
    QCOMPARE(m_rig->triggers.size(), 1U);
    QCOMPARE(m_rig->states("j"), "lost/unconfirmed");
}

void InquiryTest::waitsUntilTheJobIsIdle()
{
    m_isIdle = false;
    startUncertainRun();
    m_rig->pass(10s);
    QCOMPARE(m_rig->triggers.size(), 1U);
    m_isIdle = true;
    m_rig->pass(1s);
    QCOMPARE(m_rig->triggers.size(), 2U);
}

void InquiryTest::sendsNothingAgainAfter30Seconds()
{
    m_isIdle = false;
    startUncertainRun();
    m_rig->pass(30s);
    m_isIdle = true;
    m_rig->pass(20s);
    QCOMPARE(m_rig->triggers.size(), 1U);
}

void InquiryTest::sendsNothingAgainOnceALaterRunHasGone_data()
{
    QTest::addColumn<bool>("hasEnded");
    QTest::newRow("and is open") << false;
    QTest::newRow("and has ended") << true;
}

void InquiryTest::sendsNothingAgainOnceALaterRunHasGone()
{
    QFETCH(const bool, hasEnded);
    m_rig->apply({"name: j"});
    m_rig->startRun("j");
    m_rig->startRun("j");
    m_rig->deliver(m_rig->triggers[0], Outcome::Uncertain);
    m_rig->accept(m_rig->triggers[1]);
    if (hasEnded)
        m_rig->finish(m_rig->triggers[1]);
    m_rig->pass(20s);
    QCOMPARE(m_rig->triggers.size(), 2U);
}

void InquiryTest::sendsNothingAgainThatIsToBeKilled()
{
    startUncertainRun();
    must(m_rig->command([](SchedulerState &state) { return killJob(state, owner, {1}); }));
    m_rig->pass(20s);
    QCOMPARE(m_rig->triggers.size(), 1U);
}

void InquiryTest::recordsARunPastItsGraceAsMissed()
{
    startUncertainRun("name: j, grace: 2s");
    m_rig->restart(5s);
    m_rig->pass(2s);
    QCOMPARE(m_rig->triggers.size(), 1U);
    QCOMPARE(m_rig->states("j"), "missed/not-delivered");
}

void InquiryTest::placesAWithheldRunAgainUnlessItHasMisfired()
{
    m_rig->apply({"name: j, schedule: {every: 1h}"});
    m_rig->pass(1h);
    m_rig->deliver(m_rig->triggers.at(0), Outcome::Withheld);
    QCOMPARE(m_rig->triggers.size(), 2U);
    m_rig->clock.advance(2min);
    m_rig->deliver(m_rig->triggers[1], Outcome::Withheld);
    QCOMPARE(m_rig->triggers.size(), 2U);
    QCOMPARE(m_rig->states("j"), "missed/too-late");
}

QTEST_GUILESS_MAIN(InquiryTest)
#include "tst_inquiry.moc"
