#include "dispatcher.h"
#include "httpserver.h"
#include "schedulerrig.h"

#include <QSignalSpy>

using namespace carillon;

/// What an admin does at the edges of its term.
class TermTest : public QObject
{
    Q_OBJECT

    /// Jumps once the run is stored, as if the commit had been slow.
    struct SlowClock : Clock
    {
        explicit SlowClock(SchedulerRig &rig) : rig(rig) {}

        Instant now() const override
        {
            if (isArmed && must(rig.database.selectNumber("SELECT COUNT(*) FROM runs")) == 1) {
                isArmed = false;
                rig.clock.advance(10s);
            }
            return rig.clock.now();
        }
        SteadyTime steady() const override { return rig.clock.steady(); }

        SchedulerRig &rig;
        mutable bool isArmed = true;
    };

private slots:
    void endsByEitherClock();
    void sendsNoOrderOutsideTheTermThatMadeIt();
    void recordsAFireAsMissedWhoseCommitOutlastedItsGrace();
};

void TermTest::endsByEitherClock()
{
    ManualClock clock(at("2027-01-04T12:00:00Z"));
    Term term(clock, "me");
    QVERIFY(!term.isRunning());
    term.extendTo(clock.now() + 2s, clock.steady() + 2s);
    QVERIFY(term.isRunning());
    clock.step(2s);
    QVERIFY(!term.isRunning());
    clock.step(-1h);
    clock.advance(2s);
    QVERIFY(!term.isRunning());
}

void TermTest::sendsNoOrderOutsideTheTermThatMadeIt()
{
    int requests = 0;
    HttpServer executor([&](const HttpRequest &) {
        ++requests;
        return Envelope().toResponse();
    });
    const Endpoint endpoint{.address = must(executor.listen({QHostAddress::LocalHost})).url()};
    ManualClock clock(at("2027-01-04T12:00:00Z"));
    Term term(clock, "me");
    const auto renew = [&] { term.extendTo(clock.now() + 2s, clock.steady() + 2s); };
    Dispatcher dispatcher({}, term, clock);
    const auto outcomeOfOrder = [&](const std::function<void()> &before, const std::function<void()> &after) {
        renew();
        Outbox outbox{.runOrders = {TriggerOrder{endpoint}}, .term = term.number()};
        QSignalSpy reports(&dispatcher, &Dispatcher::delivered);
        before();
        dispatcher.dispatch(outbox);
        after();
        waitUntil([&] { return !reports.isEmpty(); }, "a report");
        return reports.first().first().value<std::vector<DeliveryReport>>().at(0).outcome;
    };
    const auto nothing = [] {};
    const auto lapse = [&] { clock.advance(2s); };
    const auto lapseAndLeadAgain = [&] {
        lapse();
        renew();
    };

    using Outcome = DeliveryReport::Outcome;
    QCOMPARE(outcomeOfOrder(lapse, nothing), Outcome::Withheld);
    QCOMPARE(outcomeOfOrder(lapseAndLeadAgain, nothing), Outcome::Withheld);
    QCOMPARE(outcomeOfOrder(nothing, lapseAndLeadAgain), Outcome::Withheld);
    QCOMPARE(requests, 0);
    QCOMPARE(outcomeOfOrder(renew, renew), Outcome::Answered);
}

void TermTest::recordsAFireAsMissedWhoseCommitOutlastedItsGrace()
{
    SchedulerRig rig;
    rig.list({"a"});
    rig.apply({"name: j, schedule: {every: 1h}, grace: 2s"});
    const SlowClock slow(rig);
    Scheduler scheduler(rig.database, {}, slow, rig.term, 1);
    rig.clock.advance(1h);
    QVERIFY(must(scheduler.step()).outbox.runOrders.empty());
    must(scheduler.standBy());
    must(scheduler.step());
    QCOMPARE(rig.states("j"), "missed/too-late");
}

QTEST_GUILESS_MAIN(TermTest)
#include "tst_term.moc"
