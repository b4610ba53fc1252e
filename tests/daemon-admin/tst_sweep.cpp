#include "alarmstore.h"
#include "applying.h"
#include "channelkeeping.h"
#include "editing.h"
#include "mariadb.h"
#include "runsearch.h"
#include "schedulerrig.h"
#include "sweep.h"
#include "totalsstore.h"

using namespace carillon;

/// What retention removes and what it leaves, on both databases.
class SweepTest : public QObject
{
    Q_OBJECT

    /// Returns the number of runs in its largest batch.
    size_t round(Sweep &sweep) const
    {
        size_t largest = 0;
        while (const std::optional<Sweep::Batch> batch = must(sweep.nextBatch(m_rig->database, m_rig->clock.now()))) {
            m_rig->step({[&](SchedulerState &state) { batch->applyTo(state); }});
            largest = std::max(largest, batch->runs.size());
        }
        return largest;
    }

    void runTimes(const QString &job, int times, Duration apart = 1min) const
    {
        for (int index = 0; index < times; ++index) {
            m_rig->startRun(job);
            m_rig->clock.advance(apart);
        }
    }

    qint64 count(const QString &what) const
    {
        return must(m_rig->database.selectNumber("SELECT COUNT(*) FROM " + what)).value();
    }

    MariaDb m_mariaDb;
    std::unique_ptr<SchedulerRig> m_rig;

private slots:
    void initTestCase_data();
    void init();
    void cleanup();
    void keepsYoungFiresAndEachJobsLatest();
    void followsAJobsOwnRetention();
    void keepsOpenFiresWholeAndTakesThemLater();
    void worksThroughAPileUpInSmallBatches();
    void keepsTheTotalsAndStillFindsWhatIsLeft();
    void removesOldAlarmsButNoneThatWait();
};

void SweepTest::initTestCase_data()
{
    QTest::addColumn<bool>("isMySql");
    QTest::newRow("SQLite") << false;
    QTest::newRow("MariaDB") << true;
}

void SweepTest::init()
{
    QFETCH_GLOBAL(bool, isMySql);
    m_rig = std::make_unique<SchedulerRig>(
        "2027-01-04T12:01:00Z",
        isMySql ? std::optional(must(DatabaseAddress::parse(m_mariaDb.createDatabase()))) : std::nullopt);
    m_rig->list({"one"});
    m_rig->automaticResult = RunState::Succeeded;
}

void SweepTest::cleanup()
{
    m_rig.reset();
}

void SweepTest::keepsYoungFiresAndEachJobsLatest()
{
    m_rig->apply({"name: busy", "name: rare", "name: gone"});
    for (const QString &job : QStringList{"busy", "rare", "gone"})
        runTimes(job, 15);
    const std::vector<Run> rare = m_rig->runsOf("rare");
    const JobId gone = m_rig->jobId("gone");
    must(m_rig->command([&](SchedulerState &state) { return deleteJob(state, owner, gone); }));
    m_rig->clock.advance(24h);
    runTimes("busy", 12);

    Sweep sweep(30 * 24h);
    m_rig->clock.advance(28 * 24h);
    QCOMPARE(round(sweep), 0U);
    m_rig->clock.advance(25h);
    round(sweep);
    QCOMPARE(m_rig->runsOf("busy").size(), 12U);
    QVERIFY(m_rig->runsOf("rare") == std::vector(rare.begin() + 5, rare.end()));
    QCOMPARE(m_rig->runsOf("gone").size(), 0U);

    runTimes("rare", 3);
    m_rig->clock.advance(24h);
    round(sweep);
    QVERIFY(m_rig->runsOf("rare").front() == rare[8]);
}

void SweepTest::followsAJobsOwnRetention()
{
    m_rig->apply({"name: short, retention: 1h", "name: usual", "name: long, retention: 365d"});
    for (const QString &job : QStringList{"short", "usual", "long"})
        runTimes(job, 12);
    m_rig->clock.advance(40 * 24h);
    const auto left = [this] {
        return QList{m_rig->runsOf("short").size(), m_rig->runsOf("usual").size(), m_rig->runsOf("long").size()};
    };

    Sweep off(std::nullopt);
    round(off);
    QCOMPARE(left(), (QList<size_t>{10, 12, 12}));
    Sweep usual(30 * 24h);
    round(usual);
    QCOMPARE(left(), (QList<size_t>{10, 10, 12}));
}

void SweepTest::keepsOpenFiresWholeAndTakesThemLater()
{
    m_rig->list({"one", "two"});
    m_rig->apply({"name: a, route: broadcast"});
    m_rig->automaticResult.reset();
    m_rig->startRun("a");
    m_rig->finish(m_rig->triggers[0]);
    m_rig->accept(m_rig->triggers[1]);
    m_rig->automaticResult = RunState::Succeeded;
    runTimes("a", 11);

    Sweep sweep(24h);
    m_rig->clock.advance(48h);
    round(sweep);
    QCOMPARE(m_rig->runsOf("a").size(), 22U);
    QVERIFY(m_rig->states("a").startsWith("succeeded running succeeded"));
    m_rig->finish(m_rig->triggers[1]);
    Sweep afterRestart(24h);
    QCOMPARE(round(afterRestart), 0U);
    m_rig->clock.advance(25h);
    round(sweep);
    QCOMPARE(m_rig->runsOf("a").size(), 20U);
}

void SweepTest::worksThroughAPileUpInSmallBatches()
{
    QByteArrayList jobs;
    for (int job = 0; job < 1500; ++job)
        jobs.append("name: j" + QByteArray::number(job) + ", schedule: {every: 1h}, grace: 1h");
    m_rig->apply(jobs);
    for (int hour = 0; hour < 12; ++hour)
        m_rig->restart(1h);
    QCOMPARE(count("runs"), 18'000);

    Sweep sweep(2h);
    QCOMPARE(round(sweep), 1000U);
    QCOMPARE(count("runs"), 15'000);
}

void SweepTest::keepsTheTotalsAndStillFindsWhatIsLeft()
{
    m_rig->apply({"name: a"});
    const Instant start = m_rig->clock.now();
    runTimes("a", 100, 7min);
    const Instant lastDue = m_rig->runsOf("a").back().due;
    const auto daysIn = [&](Duration offset) {
        const Instant midnight = std::chrono::floor<std::chrono::days>(start) - offset;
        return must(TotalsStore(m_rig->database).totals({midnight, midnight + 72h, 24h}, owner.rights)).items;
    };
    const std::array before{daysIn(0h), daysIn(5h + 45min)};
    QCOMPARE(before[1].size(), 2U);
    const qint64 rows = count("run_totals");

    Sweep sweep(30 * 24h);
    m_rig->clock.advance(40 * 24h);
    round(sweep);
    QCOMPARE(count("runs"), 10);
    QVERIFY((std::array{daysIn(0h), daysIn(5h + 45min)} == before));
    QCOMPARE_LT(count("run_totals"), rows * 2 / 3);
    const RunQuery query{.states = {RunState::Succeeded}, .from = lastDue, .to = lastDue + 1min};
    QCOMPARE(must(RunSearch(m_rig->database, owner.rights).page(query)).items.size(), 1U);
}

void SweepTest::removesOldAlarmsButNoneThatWait()
{
    const NewChannel channel{{.name = "chat", .kind = ChannelKind::Slack, .hasAllGroups = true},
                             {"https://chat.example/"}};
    must(m_rig->command([&](SchedulerState &state) { return createChannel(state, owner, channel); }));
    m_rig->automaticResult = RunState::Failed;
    m_rig->apply({"name: a", "name: b", "name: c"});
    for (const QString &job : QStringList{"a", "b", "c"})
        m_rig->startRun(job);
    const auto tried = [this](qint64 last, const std::optional<QString> &problem) {
        m_rig->step({[&](SchedulerState &state) {
            state.alarms.writes.tries.push_back({{{1}, {}}, {last}, problem});
            state.alarms.writes.groups.insert({1});
        }});
    };
    tried(1, {});
    tried(3, "refused");
    m_rig->clock.advance(25h);
    tried(2, "refused again");
    QStringList states;
    for (const Alarm &alarm : must(AlarmStore(m_rig->database).page({}, owner.rights)).items)
        states.append(u"%1 %2 %3"_s.arg(nameOf(alarm.state), QString::number(alarm.tries), alarm.problem));
    QCOMPARE(states, (QStringList{"pending 1 refused", "undelivered 2 refused again", "sent 1 "}));

    Sweep sweep(24h);
    round(sweep);
    QCOMPARE(count("alarms"), 1);
    QCOMPARE(must(AlarmStore(m_rig->database).waitingByLane()).front().newest.value, 3);
}

QTEST_GUILESS_MAIN(SweepTest)
#include "tst_sweep.moc"
