#include "calendarfile.h"
#include "testing.h"

#include <QTemporaryDir>

using namespace carillon;

/// Lists of dates and iCalendar files, as people have them.
class CalendarFileTest : public QObject
{
    Q_OBJECT

    static QByteArray iCalendar(const QByteArrayList &events)
    {
        return "BEGIN:VCALENDAR\r\nVERSION:2.0\r\nBEGIN:VEVENT\r\n" + events.join("\r\nEND:VEVENT\r\nBEGIN:VEVENT\r\n")
            + "\r\nEND:VEVENT\r\nEND:VCALENDAR\r\n";
    }

private slots:
    void reads_data();
    void reads();
    void namesTheLineThatItCannotRead_data();
    void namesTheLineThatItCannotRead();
    void replacesOrAddsDays();
};

void CalendarFileTest::reads_data()
{
    QTest::addColumn<QByteArray>("content");
    QTest::addColumn<QString>("expected");
    const auto row = [](const char *name, const QByteArray &content, const QString &expected) {
        QTest::newRow(name) << content << expected;
    };
    row("dates, ranges and comments", "# 2027\n2027-10-01..2027-10-03 National Day\n\n2027-01-01\n",
        "2027-01-01 2027-10-01..2027-10-03 |");
    row("a spreadsheet's export",
        "\xEF\xBB\xBF"
        "sep=,\r\nOur holidays\r\nDate,Name\r\n2027/1/1,New Year\r\n,\r\n",
        "2027-01-01 |");
    row("a Chinese notice", "2027年10月1日至2027年10月2日 国庆节\n2027-10-09 补班\n2027-10-10 调休上班\n",
        "2027-10-01..2027-10-02 |2027-10-09..2027-10-10");
    row("the end of an event is not part of it",
        iCalendar({"DTSTART;VALUE=DATE:20271001\r\nDTEND;VALUE=DATE:20271004"}), "2027-10-01..2027-10-03 |");
    row("an event that repeats",
        iCalendar({"DTSTART;VALUE=DATE:20271225\r\nRRULE:FREQ=YEARLY;COUNT=3\r\nEXDATE;VALUE=DATE:20281225"}),
        "2027-12-25 2029-12-25 |");
    row("worked and cancelled events",
        iCalendar({"DTSTART:20271009T090000\r\nDTEND:20271009T180000\r\nSUMMARY:国庆节 补班",
                   "DTSTART;VALUE=DATE:20270501\r\nSTATUS:CANCELLED"}),
        "|2027-10-09");
}

void CalendarFileTest::reads()
{
    QFETCH(QByteArray, content);
    const QTemporaryDir folder;
    writeFile(folder.filePath("days"), content);
    const CalendarFile file = must(CalendarFile::read(folder.filePath("days"), {2027, 1, 1}));
    QTEST(QString(listOfDays(file.days) + u'|' + listOfDays(file.daysMarkedAsWorked)).simplified(), "expected");
}

void CalendarFileTest::namesTheLineThatItCannotRead_data()
{
    QTest::addColumn<QString>("line");
    QTest::newRow("day or month first") << "01/02/2027";
    QTest::newRow("no such day") << "2027-02-30";
    QTest::newRow("backwards") << "2027-02-03..2027-02-01";
    QTest::newRow("two dates that are no range") << "2027-02-01, 2027-02-03";
    QTest::newRow("words") << "Easter";
}

void CalendarFileTest::namesTheLineThatItCannotRead()
{
    QFETCH(QString, line);
    VERIFY_CONTAINS(problemOf(CalendarFile::ofList({"2027-01-01", line})), "line 2: ");
}

void CalendarFileTest::replacesOrAddsDays()
{
    const QDate first(2027, 1, 1);
    const QDate second(2027, 1, 2);
    Calendar calendar{"c", {first}, {second}};
    takeDays(calendar, CalendarFile{{second}}, {}, true);
    QVERIFY(calendar == (Calendar{"c", {first, second}}));
    takeDays(calendar, {}, CalendarFile{{first}}, false);
    QVERIFY(calendar == (Calendar{"c", {second}, {first}}));
    takeDays(calendar, CalendarFile(), CalendarFile(), false);
    QVERIFY(calendar == Calendar{"c"});
}

QTEST_GUILESS_MAIN(CalendarFileTest)
#include "tst_calendarfile.moc"
