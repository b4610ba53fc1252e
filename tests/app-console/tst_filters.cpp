#include "filters/filtergrammar.h"
#include "link.h"
#include "palette/loosematch.h"
#include "testing.h"

using namespace carillon;

/// What users type to find things: filters, links and the palette's letters.
class FiltersTest : public QObject
{
    Q_OBJECT

private slots:
    void readsBackAnyValueThatItWrites();
    void readsAJobFilterAsItIsTyped();
    void readsARunFilter();
    void readsOnlyLinksToAJobOrARun();
    void ranksLooseMatches();
};

void FiltersTest::readsBackAnyValueThatItWrites()
{
    for (const QString &value : QStringList{"plain", "two words", "a:b", "\"", "say \"x\" y", u"数据\u3000组"_s}) {
        const FilterTerms terms{{"owner", value}, {{}, value}};
        QVERIFY2(parseFilter(filterText(terms)) == terms, qPrintable(filterText(terms)));
    }
    QCOMPARE(withTerm("a is:on  b", {"is", "off"}), "a b is:off");
    QCOMPARE(withTerm("is:on", {"is", {}}), "");
}

void FiltersTest::readsAJobFilterAsItIsTyped()
{
    QVERIFY(
        must(jobFilterOf(u"night  GROUP：billing is:failing report owner:\"data t"_s))
        == (JobFilter{.group = "billing", .search = "night report", .owner = "data t", .state = JobState::Failing}));
    QVERIFY(must(jobFilterOf("group:")) == JobFilter());
    VERIFY_CONTAINS(problemOf(jobFilterOf("grop:a")), "did you mean \"group\"?");
    VERIFY_CONTAINS(problemOf(jobFilterOf("is:broken")), "is: unknown value");
    VERIFY_CONTAINS(problemOf(jobFilterOf("is:on is:off")), "is listed twice");
}

void FiltersTest::readsARunFilter()
{
    const Instant now = at("2027-01-04T12:00:30Z");
    QVERIFY(must(runQueryOf("is:failed,lost from:1h sync", now))
            == (RunQuery{
                .jobName = "sync", .states = {RunState::Failed, RunState::Lost}, .from = at("2027-01-04T11:00:00Z")}));
    QCOMPARE(must(runQueryOf("88", now)).ids.text(), "88");
    QVERIFY(must(runQueryOf(withDueTimes("from:1h", now, now + 30s), now)) == (RunQuery{.from = now, .to = now + 30s}));
}

void FiltersTest::readsOnlyLinksToAJobOrARun()
{
    const Link link{"[::1]:8080", RunId{88}};
    QVERIFY(Link::parse(u' ' + link.text() + u'\n') == link);
    for (const char *other :
         {"http://a:1/jobs/1", "carillon://a:1/jobs/0", "carillon://a:1/users/1", "carillon://a:1/jobs/1/run"})
        QVERIFY2(!Link::parse(QString::fromLatin1(other)), other);
}

void FiltersTest::ranksLooseMatches()
{
    QVERIFY(looseMatch("run", "Run once") > looseMatch("run", "Show runs"));
    QVERIFY(looseMatch("ijf", "Import a job file") > looseMatch("ijf", "billing/jif"));
    QVERIFY(!looseMatch("xyz", "Run once"));
}

QTEST_GUILESS_MAIN(FiltersTest)
#include "tst_filters.moc"
