#include "manualclock.h"
#include "testing.h"
#include "throttle.h"

using namespace carillon;

class ThrottleTest : public QObject
{
    Q_OBJECT

private slots:
    void doublesTheWaitAndLocksNobodyOutElsewhere();
    void countsOneAddressOverAllNamesAndOneNameOverAllAddresses();
};

void ThrottleTest::doublesTheWaitAndLocksNobodyOutElsewhere()
{
    ManualClock clock({});
    Throttle throttle(clock);
    for (int attempt = 0; attempt < 5; ++attempt)
        QVERIFY(throttle.begin("ada", "here"));
    for (const Duration wait : {1s, 2s, 4s}) {
        VERIFY_CONTAINS(problemOf(throttle.begin("ada", "here")), "try again in " + formatDuration(wait));
        clock.advance(wait);
        QVERIFY(throttle.begin("ada", "here"));
    }
    QVERIFY(throttle.begin("ada", "there") && throttle.begin("lin", "here"));
    throttle.succeed("ada", "here");
    QVERIFY(throttle.begin("ada", "here"));
}

void ThrottleTest::countsOneAddressOverAllNamesAndOneNameOverAllAddresses()
{
    ManualClock clock({});
    Throttle throttle(clock);
    int names = 0;
    while (names < 1000 && throttle.begin(QString::number(names), "here") && throttle.begin("own", "here")) {
        throttle.succeed("own", "here");
        ++names;
    }
    int addresses = 0;
    while (addresses < 1000 && throttle.begin("ada", QString::number(addresses)))
        ++addresses;
    QCOMPARE(names, 19);
    QCOMPARE(addresses, 100);

    // Once the wait is over, right passwords do not start it again, and with time the failures are forgotten.
    clock.advance(1s);
    for (int signIn = 0; signIn < 3; ++signIn) {
        QVERIFY(throttle.begin("own", "here"));
        throttle.succeed("own", "here");
    }
    clock.advance(1h);
    for (const char *name : {"a", "b", "c", "d"})
        QVERIFY(throttle.begin(QString::fromLatin1(name), "here"));
}

QTEST_GUILESS_MAIN(ThrottleTest)
#include "tst_throttle.moc"
