#include "actions.h"
#include "schedulerrig.h"

using namespace carillon;

using Kind = SchedulerRig::Kind;
using Outcome = DeliveryReport::Outcome;

namespace {

Result<Envelope> silence(const Check &)
{
    return Error{ErrorCode::NoReply};
}

auto knowingNothing(const QString &start)
{
    return [start](const Check &check) -> Result<Envelope> {
        Envelope reply{.extras = EnvelopeExtras{start}};
        for (const RunKey &run : check.runs)
            reply.extras->runs.push_back({run, RunPhase::Unknown});
        return reply;
    };
}

} // namespace

class WatchdogTest : public QObject
{
    Q_OBJECT

    void startAcceptedRun(Kind kind, const QByteArray &settings = "name: j")
    {
        m_rig->heartbeat("a", kind);
        m_rig->apply({settings, "name: child"});
        m_rig->startRun("j");
        m_rig->accept(m_rig->triggers[0]);
    }

    std::unique_ptr<SchedulerRig> m_rig;

private slots:
    void init();
    void neverLosesAHealthyLongRunThatSendsNoHeartbeats_data();
    void neverLosesAHealthyLongRunThatSendsNoHeartbeats();
    void closesTheRunsOfASilentCarillonExecutorWithin30Seconds();
    void losesARunThatANewJournalDoesNotKnow();
    void resendsOnlyToTheJournalThatWouldHaveHadTheRun_data();
    void resendsOnlyToTheJournalThatWouldHaveHadTheRun();
    void losesAStockRunWhenTheRegistrationExpires();
    void losesAStockRunWhoseJobIsIdleTwice90SecondsApart();
    void retriesAnUnconfirmedStockRunOnlyIfTheJobOptsIn();
    void storesALateResultAndCancelsTheUnsentRetry();
    void storesALateResultButSettlesAFireOnlyOnce();
    void repeatsAKillThatACrashCutOff();
    void doesNotTakeWhateverAnswersAtADeadExecutorsAddressForBusy();
    void endsAGivenUpRunThatWouldGoOnBesideItsRetry();
    void killsALostRunAndClosesOneByForce();
    void countsNoOutageOfTheAdminsAgainstAnExecutor_data();
    void countsNoOutageOfTheAdminsAgainstAnExecutor();
};

void WatchdogTest::init()
{
    m_rig = std::make_unique<SchedulerRig>();
}

void WatchdogTest::neverLosesAHealthyLongRunThatSendsNoHeartbeats_data()
{
    QTest::addColumn<Kind>("kind");
    QTest::newRow("stock") << Kind::Stock;
    QTest::newRow("Carillon") << Kind::Carillon;
}

void WatchdogTest::neverLosesAHealthyLongRunThatSendsNoHeartbeats()
{
    QFETCH(Kind, kind);
    startAcceptedRun(kind);
    m_rig->pass(1h);
    m_rig->restart(1h);
    m_rig->pass(1h);
    QCOMPARE(m_rig->states("j"), "running");
}

void WatchdogTest::closesTheRunsOfASilentCarillonExecutorWithin30Seconds()
{
    startAcceptedRun(Kind::Carillon, "name: j, retries: 1");
    m_rig->answerCheck = silence;
    m_rig->pass(14s);
    QCOMPARE(m_rig->states("j"), "running");
    m_rig->pass(7s);
    QCOMPARE(m_rig->states("j"), "lost/executor-gone pending/no-executor");
}

void WatchdogTest::losesARunThatANewJournalDoesNotKnow()
{
    startAcceptedRun(Kind::Carillon);
    m_rig->answerCheck = knowingNothing("other.1");
    m_rig->pass(5s);
    QCOMPARE(m_rig->states("j"), "lost/executor-gone");
}

void WatchdogTest::resendsOnlyToTheJournalThatWouldHaveHadTheRun_data()
{
    QTest::addColumn<QString>("start");
    QTest::addColumn<int>("downtime");
    QTest::addColumn<QString>("states");
    QTest::addColumn<bool>("isResent");
    QTest::newRow("same journal") << "j.2" << 5 << "pending" << true;
    QTest::newRow("same journal, past the grace") << "j.1" << 100 << "missed/not-delivered" << false;
    QTest::newRow("another journal") << "k.1" << 5 << "lost/unconfirmed" << false;
}

void WatchdogTest::resendsOnlyToTheJournalThatWouldHaveHadTheRun()
{
    QFETCH(QString, start);
    QFETCH(int, downtime);
    m_rig->heartbeat("a");
    m_rig->apply({"name: j, retries: 3"});
    m_rig->startRun("j");
    m_rig->answerCheck = knowingNothing(start);
    m_rig->restart(downtime * 1s);
    QTEST(m_rig->states("j"), "states");
    QTEST(m_rig->triggers.size() == 2, "isResent");
    QVERIFY(m_rig->triggers.back().trigger == m_rig->triggers.front().trigger);
}

void WatchdogTest::losesAStockRunWhenTheRegistrationExpires()
{
    startAcceptedRun(Kind::Stock);
    m_rig->answerCheck = silence;
    m_rig->pass(89s);
    QCOMPARE(m_rig->states("j"), "running");
    m_rig->pass(2s);
    QCOMPARE(m_rig->states("j"), "lost/executor-gone");
}

void WatchdogTest::losesAStockRunWhoseJobIsIdleTwice90SecondsApart()
{
    startAcceptedRun(Kind::Stock);
    m_rig->answerCheck = [](const Check &) { return Envelope(); };
    m_rig->pass(104s);
    QCOMPARE(m_rig->states("j"), "running");
    m_rig->pass(2s);
    QCOMPARE(m_rig->states("j"), "lost/no-result");
}

void WatchdogTest::retriesAnUnconfirmedStockRunOnlyIfTheJobOptsIn()
{
    m_rig->list({"a"});
    m_rig->apply({"name: careful, retries: 1", "name: bold, retries: 1, retryUnconfirmed: true"});
    m_rig->startRun("careful");
    m_rig->startRun("bold");
    m_rig->deliver(m_rig->triggers[0], Outcome::Uncertain);
    m_rig->deliver(m_rig->triggers[1], Outcome::Uncertain);
    m_rig->answerCheck = [](const Check &) { return Envelope(); };
    m_rig->pass(110s);
    QCOMPARE(m_rig->states("careful"), "lost/unconfirmed");
    QCOMPARE(m_rig->states("bold"), "lost/unconfirmed pending");
    QCOMPARE(m_rig->triggers.size(), 3U);
}

void WatchdogTest::storesALateResultAndCancelsTheUnsentRetry()
{
    startAcceptedRun(Kind::Carillon, "name: j, retries: 1, backoff: 1m, children: [child]");
    m_rig->answerCheck = silence;
    m_rig->pass(30s);
    m_rig->finish(m_rig->triggers[0]);
    QCOMPARE(m_rig->states("j"), "succeeded skipped/late-result");
    QCOMPARE(m_rig->runsOf("child").size(), 1U);
}

void WatchdogTest::storesALateResultButSettlesAFireOnlyOnce()
{
    startAcceptedRun(Kind::Carillon, "name: j, children: [child]");
    m_rig->answerCheck = silence;
    m_rig->pass(30s);
    m_rig->finish(m_rig->triggers[0]);
    QCOMPARE(m_rig->states("j"), "succeeded");
    QCOMPARE(*m_rig->run({1}).outcome, RunState::Lost);
    QCOMPARE(m_rig->states("child"), "");
}

void WatchdogTest::repeatsAKillThatACrashCutOff()
{
    startAcceptedRun(Kind::Carillon);
    must(m_rig->command([](SchedulerState &state) { return killById(state, owner, {1}, {}); }));
    m_rig->restart(1s);
    QCOMPARE(m_rig->stops.size(), 2U);
}

void WatchdogTest::doesNotTakeWhateverAnswersAtADeadExecutorsAddressForBusy()
{
    startAcceptedRun(Kind::Stock);
    m_rig->answerCheck = [](const Check &) { return Envelope::of(HttpResponse::text(404, "no backend")); };
    m_rig->pass(91s);
    QCOMPARE(m_rig->states("j"), "lost/executor-gone");
}

void WatchdogTest::endsAGivenUpRunThatWouldGoOnBesideItsRetry()
{
    startAcceptedRun(Kind::Carillon, "name: j, retries: 1, backoff: 1m");
    const auto answering = std::exchange(m_rig->answerCheck, silence);
    m_rig->pass(25s);
    m_rig->answerCheck = answering;
    m_rig->pass(2s);
    QCOMPARE(m_rig->stops.size(), 1U);
    m_rig->finish(m_rig->triggers[0], RunState::Killed, m_rig->stops[0].kill.reason);
    QCOMPARE(m_rig->states("j"), "killed/executor-gone pending/backoff");
}

void WatchdogTest::killsALostRunAndClosesOneByForce()
{
    startAcceptedRun(Kind::Carillon, "name: j, retries: 1");
    must(m_rig->command([](SchedulerState &state) { return killById(state, owner, {1}, {.force = true}); }));
    QCOMPARE(m_rig->states("j"), "lost/operator");
    must(m_rig->command([](SchedulerState &state) { return killById(state, owner, {1}, {}); }));
    QCOMPARE(m_rig->stops.size(), 2U);
}

void WatchdogTest::countsNoOutageOfTheAdminsAgainstAnExecutor_data()
{
    QTest::addColumn<bool>("isRestarted");
    QTest::newRow("killed") << true;
    QTest::newRow("frozen") << false;
}

void WatchdogTest::countsNoOutageOfTheAdminsAgainstAnExecutor()
{
    QFETCH(const bool, isRestarted);
    startAcceptedRun(Kind::Stock, "name: j, retries: 1");
    m_rig->pass(1s);
    if (isRestarted)
        m_rig->restart(10min);
    else
        m_rig->clock.advance(10min);
    m_rig->pass(40s);
    m_rig->startRun("child");
    m_rig->finish(m_rig->triggers[0]);
    QCOMPARE(m_rig->targets(), "a a");
    QCOMPARE(m_rig->states("j"), "succeeded");
}

QTEST_GUILESS_MAIN(WatchdogTest)
#include "tst_watchdog.moc"
