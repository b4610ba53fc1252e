#include "schedule.h"
#include "testing.h"

#include <random>

using namespace carillon;

namespace {

QString nextFires(const QString &expression, const QString &zone, const QString &after, int count)
{
    const Result<CronSchedule> schedule = CronSchedule::parse(expression, must(TimeZone::named(zone)));
    if (!schedule)
        return "invalid";
    QStringList fires;
    for (std::optional<Instant> due = at(after); fires.size() < count && (due = schedule->nextAfter(*due));)
        fires.append(formatInstant(*due));
    return fires.isEmpty() ? u"never"_s : fires.join(u' ');
}

QList<QStringList> referenceCases()
{
    QList<QStringList> cases;
    for (const QString &line : QString::fromUtf8(readFile(sourcePath("tests/shared/cron-cases.tsv"))).split(u'\n')) {
        if (!line.isEmpty() && !line.startsWith(u'#'))
            cases.append(line.split(u'\t'));
    }
    return cases;
}

} // namespace

class CronScheduleTest : public QObject
{
    Q_OBJECT

private slots:
    void matchesEveryReferenceCase();
    void readsWhatPeopleTypeElsewhere_data();
    void readsWhatPeopleTypeElsewhere();
    void namesTheFieldAndWhatItAllows_data();
    void namesTheFieldAndWhatItAllows();
    void keepsToClockChangesInTheFarFuture();
    void countsARangeAsSteppingThroughItDoes();
    void everyKeepsItsGrid();
    void readsLocalTimesUnlessTheyAreAmbiguous();
    void takesNoPathForAZone();
};

void CronScheduleTest::matchesEveryReferenceCase()
{
    const QList<QStringList> cases = referenceCases();
    QCOMPARE(cases.size(), 1318);
    for (const QStringList &row : cases)
        QCOMPARE(row[0] + " -> " + nextFires(row[0], row[1], row[2], 5), row[0] + " -> " + row[3]);
}

void CronScheduleTest::readsWhatPeopleTypeElsewhere_data()
{
    QTest::addColumn<QString>("cron");
    QTest::addColumn<QString>("days"); // 1 January 2027 is a Friday.
    QTest::newRow("crontab Sunday as 0") << "0 0 * * 0" << "01-03 01-10 01-17";
    QTest::newRow("crontab Sunday as 7") << "0 0 * * 7" << "01-03 01-10 01-17";
    QTest::newRow("crontab range up to 7") << "0 0 * * 6-7" << "01-02 01-03 01-09";
    QTest::newRow("crontab range of all") << "0 0 * * 0-7" << "01-02 01-03 01-04";
    QTest::newRow("crontab names up to Sunday") << "0 0 * * sat-sun" << "01-02 01-03 01-09";
    QTest::newRow("crontab day or weekday") << "0 0 5 * MON" << "01-04 01-05 01-11";
    QTest::newRow("crontab starred step and weekday") << "0 0 */2 * MON" << "01-11 01-25 02-01";
    QTest::newRow("crontab steps as long as the field") << "*/60 */24 * * *" << "01-02 01-03 01-04";
    QTest::newRow("star for both days") << "0 0 0 * * *" << "01-02 01-03 01-04";
    QTest::newRow("star beside a weekday") << "0 0 0 * * MON" << "01-04 01-11 01-18";
    QTest::newRow("star beside a day") << "0 0 0 15 * *" << "01-15 02-15 03-15";
    QTest::newRow("L in a day list") << "0 0 0 15,L * ?" << "01-15 01-31 02-15";
    QTest::newRow("weekday near a day before the last") << "0 0 0 L-1W * ?" << "01-29 02-26 03-30";
    QTest::newRow("31W only in long months") << "0 0 0 31W * ?" << "01-29 03-31 05-31";
    QTest::newRow("whole names") << "0 0 0 ? February Friday" << "02-05 02-12 02-19";
    QTest::newRow("tabs") << "0\t0\t1\t*\t*" << "02-01 03-01 04-01";
    QTest::newRow("@daily") << "@daily" << "01-02 01-03 01-04";
    QTest::newRow("@weekly") << "@WEEKLY" << "01-03 01-10 01-17";
    QTest::newRow("@monthly") << " @monthly " << "02-01 03-01 04-01";
}

void CronScheduleTest::readsWhatPeopleTypeElsewhere()
{
    QFETCH(QString, cron);
    QTEST(nextFires(cron, "UTC", "2027-01-01T00:00:00Z", 3).remove("2027-").remove("T00:00:00Z"), "days");
}

void CronScheduleTest::namesTheFieldAndWhatItAllows_data()
{
    QTest::addColumn<QString>("cron");
    QTest::addColumn<QString>("message");
    QTest::newRow("hour") << "0 0 24 * * ?" << R"(hour field: "24" is not allowed; use 0-23)";
    QTest::newRow("Quartz weekday") << "0 0 0 ? * 0"
                                    << R"(day of week field: "0" is not allowed; use 1-7 (1 is Sunday))";
    QTest::newRow("crontab weekday") << "0 0 * * 8" << "use 0-7 (0 and 7 are Sunday)";
    QTest::newRow("step") << "0 0/61 * * * ?" << R"(minute field: the step in "0/61" must be from 1 to 59)";
    QTest::newRow("empty item") << "0 1,,2 * * * ?" << "minute field";
    QTest::newRow("both days") << "0 0 0 5 * MON" << "give one of them, and ? for the other";
    QTest::newRow("field count") << "0 0 0" << "expected 5 fields";
    QTest::newRow("nickname") << "@dayly" << R"(did you mean "@daily"?)";
}

void CronScheduleTest::namesTheFieldAndWhatItAllows()
{
    QFETCH(QString, cron);
    QFETCH(QString, message);
    VERIFY_CONTAINS(problemOf(CronSchedule::parse(cron, {})), message);
}

void CronScheduleTest::keepsToClockChangesInTheFarFuture()
{
    QCOMPARE(nextFires("0 30 2 28 3 ? 2100", "Europe/Berlin", "2027-01-01T00:00:00Z", 2), "2100-03-28T01:00:00Z");
    QCOMPARE(nextFires("0 0 12 1 7 ? 2150", "America/New_York", "2027-01-01T00:00:00Z", 2), "2150-07-01T16:00:00Z");
}

void CronScheduleTest::countsARangeAsSteppingThroughItDoes()
{
    std::mt19937 random(7);
    int counted = 0;
    for (const QStringList &row : referenceCases()) {
        const Result<CronSchedule> schedule = CronSchedule::parse(row[0], must(TimeZone::named(row[1])));
        const std::optional<Instant> first = schedule ? schedule->nextAfter(at(row[2])) : std::nullopt;
        if (!first)
            continue;
        const Instant limit = *first + Duration(random()) % 50h;
        DueRange stepped{*first, *first, 0};
        for (std::optional<Instant> due = first; due && *due <= limit; due = schedule->nextAfter(*due))
            stepped = {*first, *due, stepped.count + 1};
        QVERIFY2(schedule->rangeFrom(*first, limit) == stepped, qPrintable(row.join(u' ')));
        ++counted;
    }
    QVERIFY(counted > 1200);
}

void CronScheduleTest::everyKeepsItsGrid()
{
    const Instant anchor = at("2027-01-01T00:00:00Z");
    QCOMPARE(*nextDue(EverySchedule{7s}, anchor, anchor), anchor + 7s);
    QCOMPARE(*nextDue(EverySchedule{7s}, anchor, anchor + 701s), anchor + 707s);
    QVERIFY(dueRange(EverySchedule{7s}, anchor, anchor + 20s) == (DueRange{anchor, anchor + 14s, 3}));
}

void CronScheduleTest::readsLocalTimesUnlessTheyAreAmbiguous()
{
    const TimeZone berlin = must(TimeZone::named("Europe/Berlin"));
    QCOMPARE(must(berlin.parseTime("2027-07-01 12:00")), at("2027-07-01T10:00:00Z"));
    QCOMPARE(must(berlin.parseTime("2027-07-01")), at("2027-06-30T22:00:00Z"));
    QCOMPARE(must(berlin.parseTime("2027-10-31T02:30:00+01:00")), at("2027-10-31T01:30:00Z"));
    VERIFY_CONTAINS(problemOf(berlin.parseTime("2027-03-28 02:30")), "the clocks skip it");
    VERIFY_CONTAINS(problemOf(berlin.parseTime("2027-10-31 02:30")), "comes twice");
    VERIFY_CONTAINS(problemOf(berlin.parseTime("01/02/2027")), "is not a time");
    VERIFY_CONTAINS(problemOf(berlin.parseTime("2027-02-30 10:00")), "is not a time");
}

void CronScheduleTest::takesNoPathForAZone()
{
    for (const QString &name :
         QStringList{"/etc/localtime", "../zoneinfo/UTC", "localtime", "Europe", "", "Mars/Olympus"})
        VERIFY_CONTAINS(problemOf(TimeZone::named(name)), "unknown time zone");
}

QTEST_GUILESS_MAIN(CronScheduleTest)
#include "tst_cronschedule.moc"
