#include "router.h"
#include "testing.h"

using namespace carillon;

namespace {

const QStringList three{"http://10.0.0.1:9999/", "http://10.0.0.2:9999/", "http://10.0.0.3:9999/"};

} // namespace

class RouterTest : public QObject
{
    Q_OBJECT

    /// The choices as letters, A for the first address.
    QString picks(Route route, const QStringList &addresses, int count)
    {
        Router router(addresses);
        QString letters;
        while (letters.size() < count)
            letters += QChar(u'A' + int(router.pick(route, {1}, m_memory, m_random)));
        return letters;
    }

    RouteMemory m_memory;
    Random m_random{3};

private slots:
    void init();
    void hashesAsXxlJobDoes();
    void takesTheEnds();
    void takesTurns();
    void spreadsAtRandom();
    void doesNotFloodANewcomerUnderLfu();
    void letsANewcomerJoinAsMostRecentUnderLru();
};

void RouterTest::init()
{
    m_memory = {};
}

void RouterTest::hashesAsXxlJobDoes()
{
    QCOMPARE(HashRing::hash("1"), 943'901'380U);
    QCOMPARE(HashRing::hash("SHARD-http://10.0.0.1:9999/-NODE-0"), 3'725'898'238U);
    const QStringList oldest{"10.0.0.1:9999", "10.0.0.2:9999", "10.0.0.3:9999"};
    for (const auto &[addresses, expected] : {std::pair(three, "CCACACBBAA"), {oldest, "ACCBCAACAA"}}) {
        Router router(addresses);
        QString letters;
        for (qint64 job = 1; job <= 10; ++job)
            letters += QChar(u'A' + int(router.pick(Route::Hash, {job}, m_memory, m_random)));
        QCOMPARE(letters, QLatin1StringView(expected));
    }
}

void RouterTest::takesTheEnds()
{
    QCOMPARE(picks(Route::First, three, 3), "AAA");
    QCOMPARE(picks(Route::Last, three, 3), "CCC");
}

void RouterTest::takesTurns()
{
    VERIFY_CONTAINS("ABCABCABC", picks(Route::RoundRobin, three, 7));
}

void RouterTest::spreadsAtRandom()
{
    const QString letters = picks(Route::Random, three, 3000);
    for (const QChar letter : u"ABC"_s)
        QVERIFY(qAbs(letters.count(letter) - 1000) < 100);
}

void RouterTest::doesNotFloodANewcomerUnderLfu()
{
    QCOMPARE(picks(Route::Lfu, three.first(2), 100).count(u'A'), 50);
    const QString letters = picks(Route::Lfu, three, 6);
    for (const QChar letter : u"ABC"_s)
        QCOMPARE(letters.count(letter), 2);
}

void RouterTest::letsANewcomerJoinAsMostRecentUnderLru()
{
    const QString before = picks(Route::Lru, three.first(2), 4);
    QCOMPARE(before, before.first(2).repeated(2));
    QCOMPARE(picks(Route::Lru, three, 6), QString(before.first(2) + u'C').repeated(2));
}

QTEST_GUILESS_MAIN(RouterTest)
#include "tst_router.moc"
