#include "actions.h"
#include "calendarkeeping.h"
#include "freezing.h"
#include "schedulerrig.h"
#include "scoping.h"

#include <ranges>

using namespace carillon;

/// Freezes, and actions on a scope of jobs.
class FreezingTest : public QObject
{
    Q_OBJECT

    Result<FreezeStatus> tryFreeze(const NewFreeze &request) const
    {
        return m_rig->command([&](SchedulerState &state) { return freeze(state, owner, request); });
    }

    FreezeId freezeFor(Duration duration, const JobScope &scope = {}, Misfire onThaw = Misfire::Once) const
    {
        return must(tryFreeze({scope, "release", {}, duration, onThaw})).freeze.id;
    }

    void end(FreezeId id) const
    {
        must(m_rig->command([&](SchedulerState &state) { return thaw(state, owner, id, {}); }));
    }

    FreezeStatus status() const
    {
        return m_rig->command([](SchedulerState &state) { return describeFreezes(state, owner.rights); }).at(0);
    }

    QString sentDueTimes(const QString &job) const
    {
        QStringList times;
        for (const TriggerOrder &order : m_rig->triggers) {
            if (order.trigger.job == m_rig->jobId(job))
                times.append(formatInstant(m_rig->run(order.trigger.key.id).due).sliced(11, 5));
        }
        return times.join(u' ');
    }

    qint64 dueTimesAccountedFor(const QString &job) const
    {
        return std::ranges::fold_left(m_rig->runsOf(job) | std::views::transform(&Run::dueCount), qint64(0),
                                      std::plus());
    }

    std::unique_ptr<SchedulerRig> m_rig;

private slots:
    void init();
    void treatsHeldFiresAsItsRuleSays_data();
    void treatsHeldFiresAsItsRuleSays();
    void leavesStoppedJobsStopped();
    void holdsOnlyItsScopeAndOnlyFromItsStart();
    void holdsAFireUntilTheLastFreezeHasEnded();
    void becomesQuietAndHoldsChildren();
    void refusesARunByHandUnlessItIsMeant();
    void stopsJobsByTheirLabel();
    void releasesARangeAcrossADayThatIsNoLongerAHoliday();
    void runsWhatWasDeployedMeanwhileOneAtATime();
    void keepsManyHeldChildrenButNoneOfAStoppedJob();
    void countsARunByHandThatStillWaits();
};

void FreezingTest::init()
{
    m_rig = std::make_unique<SchedulerRig>();
    m_rig->list({"one", "two"});
    m_rig->automaticResult = RunState::Succeeded;
}

void FreezingTest::treatsHeldFiresAsItsRuleSays_data()
{
    QTest::addColumn<Misfire>("rule");
    QTest::addColumn<QString>("expected");
    QTest::newRow("skip") << Misfire::Skip << "12:04";
    QTest::newRow("once") << Misfire::Once << "12:03 12:04";
    QTest::newRow("all") << Misfire::All << "12:01 12:02 12:03 12:04";
}

void FreezingTest::treatsHeldFiresAsItsRuleSays()
{
    QFETCH(Misfire, rule);
    m_rig->apply({"name: a, schedule: {every: 1m}"});
    freezeFor(210s, {}, rule);
    m_rig->pass(70s);
    m_rig->restart(2min);
    QCOMPARE(sentDueTimes("a"), "");
    QCOMPARE(status().heldFires, 3);
    VERIFY_CONTAINS(m_rig->why("a", "12:02"), R"(held by freeze 1, "release")");
    m_rig->pass(1min);
    QTEST(sentDueTimes("a"), "expected");
    QCOMPARE(dueTimesAccountedFor("a"), 4);
}

void FreezingTest::leavesStoppedJobsStopped()
{
    m_rig->apply({"name: 'on', schedule: {every: 1m}", "name: 'off', schedule: {every: 1m}, enabled: false"});
    const FreezeId id = freezeFor(1h, {.groups = {"g"}}, Misfire::All);
    m_rig->pass(90s);
    end(id);
    m_rig->restart();
    m_rig->pass(1min);
    QCOMPARE(sentDueTimes("on"), "12:01 12:02");
    QCOMPARE(m_rig->states("off"), "");
    QCOMPARE(must(m_rig->database.selectNumber("SELECT enabled FROM jobs WHERE name = 'off'")).value(), 0);
}

void FreezingTest::holdsOnlyItsScopeAndOnlyFromItsStart()
{
    const QByteArray hourly = ", schedule: {every: 1h}";
    m_rig->apply({"name: held, labels: [db]" + hourly, "name: other, labels: [web]" + hourly,
                  "name: named, labels: [db]" + hourly, "name: vital, labels: [db, vital]" + hourly});
    must(tryFreeze({{{}, {"db"}, {"g/named"}, {"vital"}}, "release", m_rig->clock.now() + 90min, 1h}));
    for (int hour = 0; hour < 2; ++hour)
        m_rig->restart(1h);
    QCOMPARE(m_rig->states("held"), "succeeded pending/frozen");
    for (const QString &job : QStringList{"other", "named", "vital"})
        QCOMPARE(m_rig->states(job), "succeeded succeeded");
    VERIFY_CONTAINS(problemOf(tryFreeze({{.labels = {"bd"}}, "release", {}, 1h})), "no job has the label");
}

void FreezingTest::holdsAFireUntilTheLastFreezeHasEnded()
{
    m_rig->apply({"name: a, schedule: {every: 1h}"});
    const FreezeId first = freezeFor(5h);
    const FreezeId second = freezeFor(4h);
    m_rig->restart(61min);
    end(first);
    QCOMPARE(sentDueTimes("a"), "");
    end(second);
    QCOMPARE(sentDueTimes("a"), "13:00");
}

void FreezingTest::becomesQuietAndHoldsChildren()
{
    m_rig->automaticResult.reset();
    m_rig->apply({"name: a, children: [b]", "name: b"});
    m_rig->startRun("a");
    const FreezeId id = freezeFor(1h);
    QCOMPARE(status().runningFires, 1);
    m_rig->finish(m_rig->triggers.back());
    QCOMPARE(status().runningFires, 0);
    QCOMPARE(m_rig->states("b"), "pending/frozen");
    end(id);
    QVERIFY(m_rig->runsOf("b").front().sentAt);
}

void FreezingTest::refusesARunByHandUnlessItIsMeant()
{
    m_rig->apply({"name: a"});
    freezeFor(1h);
    const JobId job = m_rig->jobId("a");
    VERIFY_CONTAINS(
        problemOf(m_rig->command([&](SchedulerState &state) { return startRun(state, owner, job, {}, {}); })),
        R"(freeze 1, "release", holds this job)");
    m_rig->startRun("a", {.ignoresFreeze = true});
    QCOMPARE(m_rig->states("a"), "succeeded");
}

void FreezingTest::stopsJobsByTheirLabel()
{
    m_rig->apply({"name: a, labels: [db], schedule: {every: 1m}", "name: b, labels: [db], enabled: false",
                  "name: c, schedule: {every: 1m}"});
    const BulkTally tally = must(m_rig->command(
        [](SchedulerState &state) { return actOnJobs(state, owner, {BulkAction::Stop, {.labels = {"db"}}}); }));
    QCOMPARE(tally.jobs, 2);
    QCOMPARE(tally.changed, 1);
    m_rig->pass(1min);
    QCOMPARE(m_rig->states("a"), "");
    QCOMPARE(m_rig->states("c"), "succeeded");
}

void FreezingTest::releasesARangeAcrossADayThatIsNoLongerAHoliday()
{
    const auto save = [this](const Calendar &calendar) {
        must(m_rig->command([&](SchedulerState &state) { return saveCalendar(state, owner, calendar); }));
    };
    save({"cn", {QDate(2027, 1, 6)}});
    m_rig->apply({"name: a, schedule: {cron: '0 0 9 * * ?', zone: UTC}, calendar: {name: cn}"});
    const FreezeId id = freezeFor(30 * 24h, {}, Misfire::All);
    m_rig->restart(4 * 24h);
    save({"cn"});
    end(id);
    QCOMPARE(m_rig->triggers.size(), 3U);
    QCOMPARE(dueTimesAccountedFor("a"), 4);
}

void FreezingTest::runsWhatWasDeployedMeanwhileOneAtATime()
{
    m_rig->automaticResult.reset();
    const QByteArray job = "name: a, route: round-robin, schedule: {every: 1m}, param: ";
    m_rig->apply({job + "old"});
    const FreezeId id = freezeFor(1h, {}, Misfire::All);
    m_rig->pass(130s);
    m_rig->apply({job + "new"});
    m_rig->pass(1min);
    end(id);
    for (size_t sent = 1; sent <= 3; ++sent) {
        QCOMPARE(m_rig->triggers.size(), sent);
        QCOMPARE(m_rig->triggers.back().trigger.param, "new");
        QCOMPARE(m_rig->run(m_rig->triggers.back().trigger.key.id).revision, 2);
        m_rig->finish(m_rig->triggers.back());
    }
    QCOMPARE(sentDueTimes("a"), "12:01 12:02 12:03");
}

void FreezingTest::keepsManyHeldChildrenButNoneOfAStoppedJob()
{
    m_rig->apply({"name: a, schedule: {every: 1s}", "name: b, labels: [db], after: {jobs: [a]}",
                  "name: c, labels: [db], after: {jobs: [a]}"});
    const FreezeId id = freezeFor(1h, {.labels = {"db"}}, Misfire::All);
    m_rig->pass(150s);
    m_rig->apply({"name: c, labels: [db], after: {jobs: [a]}, enabled: false"});
    end(id);
    QCOMPARE(m_rig->states("b").count("succeeded"), 150);
    QCOMPARE(m_rig->states("c").count("skipped/job-stopped"), 150);
}

void FreezingTest::countsARunByHandThatStillWaits()
{
    m_rig->list({});
    m_rig->apply({"name: a"});
    freezeFor(1h);
    m_rig->startRun("a", {.ignoresFreeze = true});
    m_rig->restart();
    QCOMPARE(status().runningFires, 1);
    m_rig->list({"one"});
    QCOMPARE(m_rig->states("a"), "succeeded");
}

QTEST_GUILESS_MAIN(FreezingTest)
#include "tst_freezing.moc"
