#include "calendarkeeping.h"
#include "editing.h"
#include "schedulerrig.h"

using namespace carillon;

/// Calendars, dates and jitter, and what `why` says of a due time. It starts at noon on Monday, 4 January.
class WindowsTest : public QObject
{
    Q_OBJECT

    void save(const Calendar &calendar) const
    {
        must(m_rig->command([&](SchedulerState &state) { return saveCalendar(state, owner, calendar); }));
    }

    /// Each step is made by a new leader.
    void passDays(int days) const
    {
        for (int day = 0; day < days; ++day) {
            m_rig->restart(21h);
            m_rig->restart(3h);
        }
    }

    /// The days of the month for which it has run.
    QString daysOf(const QString &job) const
    {
        QStringList days;
        for (const TriggerOrder &order : m_rig->triggers) {
            if (order.trigger.job == m_rig->jobId(job))
                days.append(QString::number(TimeZone().dayOf(m_rig->run(order.trigger.key.id).due).day()));
        }
        return days.join(u' ');
    }

    std::unique_ptr<SchedulerRig> m_rig;

private slots:
    void init();
    void firesOnExactlyTheRightDays_data();
    void firesOnExactlyTheRightDays();
    void namesTheCalendarForTheHoliday();
    void makesUpOnlyForTheDaysOfItsCalendar();
    void followsAChangeOfItsCalendarAtOnce();
    void spreadsAPileUpTheSameWayEachDay();
    void explainsWhatElseBecomesOfADueTime();
    void takesUpADelayAgainWhenItsEndIsMoved();
    void losesNoFireToALongJitter();
    void explainsADayByTheScheduleThatHeld();
};

void WindowsTest::init()
{
    m_rig = std::make_unique<SchedulerRig>();
    m_rig->list({"one", "two"});
    m_rig->automaticResult = RunState::Succeeded;
    save({"cn", {QDate(2027, 1, 11)}, {QDate(2027, 1, 16)}});
}

void WindowsTest::firesOnExactlyTheRightDays_data()
{
    QTest::addColumn<QByteArray>("weekdays");
    QTest::addColumn<QByteArray>("window");
    QTest::addColumn<QString>("expected");
    QTest::newRow("a weekday job skips the Monday and works the Saturday")
        << "MON-FRI"_ba << "calendar: {name: cn}"_ba << "5 6 7 8 12 13 14 15 16 18";
    QTest::newRow("so does a daily one") << "*"_ba << "calendar: {name: cn}"_ba << "5 6 7 8 12 13 14 15 16 18";
    QTest::newRow("a weekly one gains no day") << "MON"_ba << "calendar: {name: cn}"_ba << "18";
    QTest::newRow("days off") << "*"_ba << "calendar: {name: cn, days: days-off}"_ba << "9 10 11 17";
    QTest::newRow("holidays") << "*"_ba << "calendar: {name: cn, days: holidays}"_ba << "11";
    QTest::newRow("all but holidays") << "SUN,MON"_ba << "calendar: {name: cn, days: not-holidays}"_ba << "10 17 18";
    QTest::newRow("both dates count") << "*"_ba << "startDate: 2027-01-07, endDate: 2027-01-09"_ba << "7 8 9";
}

void WindowsTest::firesOnExactlyTheRightDays()
{
    QFETCH(QByteArray, weekdays);
    QFETCH(QByteArray, window);
    m_rig->apply({"name: a, schedule: {cron: '0 0 9 ? * " + weekdays + "', zone: UTC}, " + window});
    passDays(14);
    QTEST(daysOf("a"), "expected");
}

void WindowsTest::namesTheCalendarForTheHoliday()
{
    m_rig->apply({"name: a, schedule: {cron: '0 0 9 ? * MON-FRI', zone: UTC}, calendar: {name: cn}"});
    VERIFY_CONTAINS(m_rig->why("a", "2027-01-11"), R"(the calendar "cn" leaves out that day)");
    passDays(8);
    save({"cn"});
    VERIFY_CONTAINS(m_rig->why("a", "2027-01-11"),
                    R"(g/a, due 2027-01-11 09:00:00 UTC: it was skipped (the calendar "cn" leaves out that day))");
    VERIFY_CONTAINS(m_rig->why("a", "2027-01-12"), "it started on time");
    VERIFY_CONTAINS(m_rig->why("a", "2027-01-12 10:00"), "nothing was due then");
}

void WindowsTest::makesUpOnlyForTheDaysOfItsCalendar()
{
    m_rig->apply({"name: a, misfire: all, schedule: {cron: '0 0 9 * * ?', zone: UTC}, calendar: {name: cn}"});
    m_rig->restart(14 * 24h);
    m_rig->pass(1min);
    QCOMPARE(daysOf("a"), "5 6 7 8 12 13 14 15 16 18");
}

void WindowsTest::followsAChangeOfItsCalendarAtOnce()
{
    m_rig->apply({"name: a, schedule: {cron: '0 0 9 ? * MON-FRI', zone: UTC}, calendar: {name: cn}"});
    passDays(4);
    save({"cn", {QDate(2027, 1, 12)}, {QDate(2027, 1, 9)}});
    passDays(4);
    QCOMPARE(daysOf("a"), "5 6 7 8 9 11");
    VERIFY_CONTAINS(problemOf(m_rig->command([](SchedulerState &state) { return deleteCalendar(state, owner, "cn"); })),
                    "g/a");
    VERIFY_CONTAINS(problemOf(m_rig->tryApply({"name: b, calendar: {name: nc}"})), "there is no calendar");
}

void WindowsTest::spreadsAPileUpTheSameWayEachDay()
{
    QByteArrayList jobs;
    for (int job = 0; job < 20; ++job)
        jobs.append("name: j" + QByteArray::number(job) + ", schedule: {cron: '0 0 0 * * ?', zone: UTC}, jitter: 10m");
    m_rig->apply(jobs);
    m_rig->restart(12h);
    m_rig->pass(5min);
    m_rig->restart();
    m_rig->pass(5min);
    m_rig->restart(24h - 10min);
    m_rig->pass(10min);

    std::set<Duration> delays;
    for (int job = 0; job < 20; ++job) {
        const std::vector<Run> runs = m_rig->runsOf(u"j%1"_s.arg(job));
        QCOMPARE(statesOf(runs), "succeeded succeeded");
        QCOMPARE(runs[0].due, at("2027-01-05T00:00:00Z"));
        QCOMPARE(*runs[0].sentAt + 24h, *runs[1].sentAt);
        delays.insert(*runs[0].sentAt - runs[0].due);
    }
    QVERIFY(delays.size() >= 18 && *delays.begin() < 3min && *delays.rbegin() > 7min);
    VERIFY_CONTAINS(m_rig->why("j1"), "waiting out its jitter");
}

void WindowsTest::explainsWhatElseBecomesOfADueTime()
{
    m_rig->apply({"name: a, schedule: {cron: '0 0 * * * ?', zone: UTC}"});
    m_rig->restart(1h + 30s);
    m_rig->restart(150min);
    const JobId job = m_rig->jobId("a");
    must(m_rig->command([&](SchedulerState &state) { return setJobEnabled(state, owner, job, false); }));
    m_rig->restart(2h);
    must(m_rig->command([&](SchedulerState &state) { return setJobEnabled(state, owner, job, true); }));

    VERIFY_CONTAINS(m_rig->why("a", "11:00"), "the job was not created until 2027-01-04 12:00:00");
    VERIFY_CONTAINS(m_rig->why("a", "13:00"), "it started 30 s late");
    VERIFY_CONTAINS(m_rig->why("a", "15:00"), "it was missed (no admin was firing");
    VERIFY_CONTAINS(m_rig->why("a", "17:00"), "the job was stopped by owner at 2027-01-04 15:30:30");
    VERIFY_CONTAINS(m_rig->why("a", "2027-01-04 18:00"), "it is still to come");
}

void WindowsTest::takesUpADelayAgainWhenItsEndIsMoved()
{
    m_rig->apply({"name: a, schedule: {delay: 13h}, zone: UTC, endDate: 2027-01-04"});
    m_rig->restart(48h);
    m_rig->apply({"name: a, schedule: {delay: 13h}, zone: UTC, endDate: 2027-02-01"});
    m_rig->restart(13h);
    QCOMPARE(daysOf("a"), "7");
}

void WindowsTest::losesNoFireToALongJitter()
{
    m_rig->apply({"name: a, schedule: {cron: '* * * * * ?', zone: UTC}, jitter: 24h"});
    m_rig->pass(150s);
    QCOMPARE(m_rig->states("a").count("pending/jitter"), 150);
}

void WindowsTest::explainsADayByTheScheduleThatHeld()
{
    m_rig->apply({"name: a, schedule: {cron: '0 0 20 * * ?', zone: UTC}"});
    m_rig->restart(14h);
    m_rig->apply({"name: a, schedule: {cron: '0 0 3 * * ?', zone: UTC}"});
    m_rig->restart(1h);
    VERIFY_CONTAINS(m_rig->why("a", "2027-01-05"), "due 2027-01-05 03:00:00 UTC: it started on time");
}

QTEST_GUILESS_MAIN(WindowsTest)
#include "tst_windows.moc"
