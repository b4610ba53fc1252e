#include "firecheck.h"
#include "testing.h"

using namespace carillon;

class FireCheckTest : public QObject
{
    Q_OBJECT

private slots:
    void counts_data();
    void counts();
};

void FireCheckTest::counts_data()
{
    QTest::addColumn<QString>("schedule");
    QTest::addColumn<QList<int>>("fires");
    QTest::addColumn<int>("missed");
    QTest::addColumn<int>("doubled");
    const QString minutely = "0 * * * * ?";
    QTest::newRow("all there, some late") << minutely << QList{60, 125, 181, 240} << 0 << 0;
    QTest::newRow("held up in a queue") << minutely << QList{60, 150, 180, 240} << 0 << 0;
    QTest::newRow("a gap") << minutely << QList{60, 240} << 2 << 0;
    QTest::newRow("silence to the end") << minutely << QList{60} << 3 << 0;
    QTest::newRow("two admins") << minutely << QList{60, 60, 120, 121, 180, 240} << 0 << 2;
    QTest::newRow("one from before the start") << minutely << QList{1, 60, 120, 180, 240} << 0 << 0;
    QTest::newRow("two in one second, of which one is late") << "0-2 1 * * * ?" << QList{61, 61, 62} << 0 << 0;
    QTest::newRow("a rate that drifts") << "60" << QList{30, 92, 155, 219} << 0 << 0;
    QTest::newRow("a rate with a gap") << "60" << QList{30, 230} << 3 << 0;
    QTest::newRow("a rate fired twice") << "60" << QList{30, 90, 91, 150, 210} << 0 << 1;
}

void FireCheckTest::counts()
{
    QFETCH(QString, schedule);
    QFETCH(QList<int>, fires);
    const Instant from = at("2027-01-04T12:00:00Z");
    std::vector<Instant> times;
    std::ranges::transform(fires, std::back_inserter(times), [&](int second) { return from + second * 1s; });
    const FireCheck check = checkFires(schedule.contains(u' ') ? Schedule(must(CronSchedule::parse(schedule, {})))
                                                               : EverySchedule{schedule.toInt() * 1s},
                                       times, from, from + 270s);
    QTEST(int(check.missed.count), "missed");
    QTEST(int(check.doubled.count), "doubled");
}

QTEST_GUILESS_MAIN(FireCheckTest)
#include "tst_firecheck.moc"
