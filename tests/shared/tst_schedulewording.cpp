#include "cronformat.h"
#include "cronparser.h"
#include "schedulewording.h"
#include "testing.h"

using namespace carillon;

class ScheduleWordingTest : public QObject
{
    Q_OBJECT

private slots:
    void saysACronInWords_data();
    void saysACronInWords();
    void writesAnyPatternAsAnExpressionWithTheSameTimes();
};

void ScheduleWordingTest::saysACronInWords_data()
{
    QTest::addColumn<QString>("words");
    const auto row = [](const char *cron, const char16_t *words) { QTest::newRow(cron) << QString::fromUtf16(words); };
    row("* * * * * ?", u"Every second");
    row("3/10 * * * * ?", u"Every 10 second(s) from second 3");
    row("0/25 * * * * ?", u"Every minute, at second 0, 25, and 50");
    row("*/5 * * * *", u"Every 5 minute(s)");
    row("0 0/45 * * * ?", u"Hourly at minute 0 and 45");
    row("0 0/15 9-17 ? * MON-FRI", u"Every 15 minute(s), from 09:00 to 17:59, on Mon–Fri");
    row("* 5 3 * * ?", u"Every second, during minute 5, from 03:00 to 03:59");
    row("0 15 0/2 * * ?", u"At minute 15, every 2 hour(s)");
    row("0 30 2 * * ?", u"Daily at 02:30");
    row("10 0 8,20 ? * SAT,SUN", u"At 08:00:10 and 20:00:10, on Sat and Sun");
    row("0 0 6 1,L 1/3 ? 2030",
        u"At 06:00, on day 1 of the month and on the last day of the month, in Jan, Apr, Jul, and Oct, in 2030");
    row("0 0 6 LW * ?", u"At 06:00, on the last weekday of the month");
    row("0 0 6 ? * MON#2", u"At 06:00, on the second Mon of the month");
    row("0 6 13 * 5", u"At 06:00, on day 13 of the month and also on Fri");
    row("0 6 1-31 * 5", u"Daily at 06:00");
}

void ScheduleWordingTest::saysACronInWords()
{
    QLocale::setDefault(QLocale(QLocale::English));
    QTEST(ScheduleWording::of(must(parseCron(QString::fromLatin1(QTest::currentDataTag())))), "words");
}

void ScheduleWordingTest::writesAnyPatternAsAnExpressionWithTheSameTimes()
{
    int written = 0;
    for (const QByteArray &line : readFile(sourcePath("tests/shared/cron-cases.tsv")).split('\n')) {
        for (const QByteArray &cell : line.split('\t')) {
            const Result<CronPattern> given = parseCron(QString::fromUtf8(cell));
            const std::optional<CronPattern> simple = given ? withOneDayRule(*given) : std::nullopt;
            if (!simple)
                continue;
            QVERIFY(!ScheduleWording::of(*given).isEmpty());
            const CronPattern again = must(parseCron(formatCron(*simple)));
            QVERIFY2(std::tie(again.seconds, again.minutes, again.hours, again.months, again.years)
                         == std::tie(given->seconds, given->minutes, given->hours, given->months, given->years),
                     cell.constData());
            for (cctz::civil_day day(2027, 1, 1); day.year() < 2029; ++day)
                QVERIFY2(again.matchesDay(day) == given->matchesDay(day), cell.constData());
            ++written;
        }
    }
    QVERIFY(written > 1000);
}

QTEST_GUILESS_MAIN(ScheduleWordingTest)
#include "tst_schedulewording.moc"
