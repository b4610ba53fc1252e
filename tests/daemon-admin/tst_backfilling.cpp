#include "backfilling.h"
#include "planstore.h"
#include "schedulerrig.h"

using namespace carillon;

/// Fires for past due times.
class BackfillingTest : public QObject
{
    Q_OBJECT

    Result<Backfill> start(const BackfillRequest &request) const
    {
        const JobId job = m_rig->jobId("a");
        return m_rig->command([&](SchedulerState &state) { return startBackfill(state, owner, job, request); });
    }

    Backfill stored() const { return must(PlanStore(m_rig->database).backfills(owner.rights, 1)).front(); }

    static BackfillRequest lastWeek() { return {at("2026-12-28T12:00:00Z"), at("2027-01-04T12:00:00Z")}; }

    std::unique_ptr<SchedulerRig> m_rig;

private slots:
    void init();
    void runsThirtyDaysAcrossAClockChangeBesideTheLiveSchedule();
    void letsWhatHasStartedEndAfterACancel();
    void firesChildrenOnlyIfAsked();
    void refusesWhatItCannotRun();
    void keepsPaceWithSlowChildren();
    void waitsOutAnExecutorThatRefusesCalls();
};

void BackfillingTest::init()
{
    m_rig = std::make_unique<SchedulerRig>();
    m_rig->list({"one", "two"});
}

void BackfillingTest::runsThirtyDaysAcrossAClockChangeBesideTheLiveSchedule()
{
    m_rig->list({});
    m_rig->heartbeat("own");
    // On 25 October, 02:30 came twice in Berlin.
    m_rig->apply({"name: a, schedule: {cron: '0 30 2 * * ?', zone: Europe/Berlin}, paramTemplate: true, param: "
                  "'{{due-1d:yyyy-MM-dd}}'"});
    m_rig->restart(13h + 29min);
    m_rig->heartbeat("own");
    must(start({at("2026-10-10T00:00:00+02:00"), at("2026-11-09T00:00:00+01:00"), 2}));

    QStringList dates;
    for (int second = 0; !m_rig->triggers.empty(); second += 4) {
        const auto isLive = [](const TriggerOrder &order) { return order.trigger.param == "2027-01-04"; };
        QVERIFY(std::ranges::count_if(m_rig->triggers, std::not_fn(isLive)) <= 2);
        const TriggerOrder order = m_rig->triggers.front();
        m_rig->triggers.pop_front();
        m_rig->accept(order);
        m_rig->pass(4s);
        if (second == 40)
            m_rig->restart();
        m_rig->heartbeat("own");
        m_rig->finish(order);
        if (!isLive(order))
            dates.append(order.trigger.param);
    }
    QStringList expected;
    for (QDate day(2026, 10, 9); expected.size() < 30; day = day.addDays(1))
        expected.append(formatDay(day));
    QCOMPARE(dates, expected);
    QVERIFY(stored().state == BackfillState::Done);
    QCOMPARE(stored().succeeded, 30);

    const std::vector<Run> runs = m_rig->runsOf("a");
    const auto live = std::ranges::find(runs, Cause::Schedule, &Run::cause);
    QVERIFY(live != runs.end() && live->id < runs.back().id);
    QCOMPARE(live->sentAt.value(), at("2027-01-05T01:30:00Z"));
}

void BackfillingTest::letsWhatHasStartedEndAfterACancel()
{
    m_rig->apply({"name: a, schedule: {cron: '@daily', zone: UTC}"});
    const BackfillId id = must(start(lastWeek())).id;
    VERIFY_CONTAINS(problemOf(start(lastWeek())), "has not ended");
    m_rig->finish(m_rig->triggers.back(), RunState::Failed);
    must(m_rig->command([&](SchedulerState &state) { return cancelBackfill(state, owner, id); }));
    QVERIFY(stored().state == BackfillState::Cancelling);
    m_rig->finish(m_rig->triggers.back());
    QCOMPARE(m_rig->states("a"), "failed succeeded");
    QVERIFY(stored().state == BackfillState::Cancelled);
    QCOMPARE(stored().failed, 1);
}

void BackfillingTest::firesChildrenOnlyIfAsked()
{
    m_rig->automaticResult = RunState::Succeeded;
    m_rig->apply({"name: a, schedule: {cron: '@weekly', zone: UTC}", "name: b, after: {jobs: [a]}"});
    BackfillRequest request = lastWeek();
    must(start(request));
    QCOMPARE(m_rig->states("b"), "");
    request.withChildren = true;
    must(start(request));
    QCOMPARE(m_rig->states("b"), "succeeded");
    QCOMPARE(m_rig->runsOf("b").front().due, at("2027-01-03T00:00:00Z"));
}

void BackfillingTest::refusesWhatItCannotRun()
{
    m_rig->apply({"name: a"});
    VERIFY_CONTAINS(problemOf(start(lastWeek())), "has no cron or fixed rate");
    m_rig->apply({"name: a, schedule: {every: 1s}, enabled: false"});
    VERIFY_CONTAINS(problemOf(start(lastWeek())), "that is 604800 fires; the limit is 100000");
    VERIFY_CONTAINS(problemOf(start({at("2028-01-01T00:00:00Z"), at("2029-01-01T00:00:00Z")})), "must be in the past");
}

void BackfillingTest::keepsPaceWithSlowChildren()
{
    m_rig->apply({"name: a, schedule: {cron: '@daily', zone: UTC}", "name: b, overlap: skip, after: {jobs: [a]}"});
    BackfillRequest request = lastWeek();
    request.withChildren = true;
    request.concurrency = 2;
    must(start(request));
    while (!m_rig->triggers.empty()) {
        QVERIFY(stored().isActive());
        QVERIFY(std::ssize(m_rig->runsOf("a")) - m_rig->states("b").count("failed") <= 2);
        // The parent is the faster.
        const auto next =
            std::ranges::min_element(m_rig->triggers, {}, [](const TriggerOrder &order) { return order.trigger.job; });
        const TriggerOrder order = std::move(*next);
        m_rig->triggers.erase(next);
        m_rig->accept(order);
        for (const TriggerOrder &other : std::deque(m_rig->triggers))
            m_rig->accept(other);
        m_rig->pass(1s);
        m_rig->restart();
        m_rig->finish(order, order.trigger.job == m_rig->jobId("a") ? RunState::Succeeded : RunState::Failed);
    }
    QCOMPARE(m_rig->states("b").count("failed"), 7);
    QVERIFY(stored().state == BackfillState::Done);
    QVERIFY(!must(m_rig->database.selectNumber("SELECT trouble FROM jobs WHERE name = 'b'")));
}

void BackfillingTest::waitsOutAnExecutorThatRefusesCalls()
{
    m_rig->list({"one"});
    m_rig->apply({"name: a, schedule: {cron: '@weekly', zone: UTC}"});
    const auto usual =
        std::exchange(m_rig->answerCheck, [](const Check &) { return Error{ErrorCode::Unreachable, {}, "refused"}; });
    must(start(lastWeek()));
    m_rig->deliver(m_rig->triggers.back(), DeliveryReport::Outcome::Unsent, {false, {}, "refused"});
    m_rig->pass(3min);
    m_rig->automaticResult = RunState::Succeeded;
    m_rig->answerCheck = usual;
    m_rig->pass(3s);
    QCOMPARE(m_rig->states("a"), "succeeded");
}

QTEST_GUILESS_MAIN(BackfillingTest)
#include "tst_backfilling.moc"
