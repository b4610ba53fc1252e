#include "idset.h"
#include "testing.h"

using namespace carillon;

class TextTest : public QObject
{
    Q_OBJECT

private slots:
    void readsDurations_data();
    void readsDurations();
    void shortensBetweenCharacters();
    void suggestsTheNearestChoice();
    void keepsIdsAsRanges();
};

void TextTest::readsDurations_data()
{
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("exact");
    QTest::newRow("one unit") << "90s" << "1m30s";
    QTest::newRow("several") << "1d 2h30m" << "1d2h30m";
    QTest::newRow("milliseconds") << "1500ms" << "1s500ms";
    QTest::newRow("fraction") << "1.5h" << "1h30m";
    QTest::newRow("words") << "5 minutes" << "5m";
    QTest::newRow("zero") << "0" << "0s";
    QTest::newRow("no unit") << "30" << "";
    QTest::newRow("months or minutes") << "3M" << "";
    QTest::newRow("negative") << "-5s" << "";
    QTest::newRow("trailing text") << "5s later" << "";
    QTest::newRow("too long") << "999999999999d" << "";
}

void TextTest::readsDurations()
{
    QFETCH(QString, text);
    const Result<Duration> duration = parseDuration(text);
    QTEST(duration ? formatDuration(*duration) : QString(), "exact");
}

void TextTest::shortensBetweenCharacters()
{
    const QString text = u"ab👍🏽cd"_s;
    QCOMPARE(shortened(text, 8), text);
    QCOMPARE(shortened(text, 7), u"ab👍🏽…"_s);
    for (const int length : {3, 4, 5, 6})
        QCOMPARE(shortened(text, length), u"ab…"_s);
}

void TextTest::suggestsTheNearestChoice()
{
    const QStringList keys{"schedule", "retries", "param", "route"};
    VERIFY_CONTAINS(unknownChoice("key", "shedule", keys), R"(did you mean "schedule"?)");
    VERIFY_CONTAINS(unknownChoice("key", "retry", keys), R"(did you mean "retries"?)");
    VERIFY_CONTAINS(unknownChoice("key", "parameter", keys), R"(did you mean "param"?)");
    VERIFY_CONTAINS(unknownChoice("key", "colour", keys), "expected one of schedule, retries, param, route");
}

void TextTest::keepsIdsAsRanges()
{
    IdSet ids = IdSet::of({9, 2, 3, 1, 3, 7});
    QCOMPARE(ids.text(), "1-3,7,9");
    ids.unite(must(IdSet::parse("8,20-30")));
    QCOMPARE(ids.text(), "1-3,7-9,20-30");
    QVERIFY(ids.contains(25) && !ids.contains(4) && !ids.contains(31));
    QCOMPARE(ids.split(2).back().text(), "20-30");
    QVERIFY(!IdSet::parse("3-1") && !IdSet::parse("x"));
}

QTEST_GUILESS_MAIN(TextTest)
#include "tst_text.moc"
