#include "storm.h"
#include "testing.h"

using namespace carillon;

/// The short set of faults. `./dev bench faults` is the long one.
class StormTest : public QObject
{
    Q_OBJECT

private slots:
    void keepsEveryPromise_data();
    void keepsEveryPromise();
};

void StormTest::keepsEveryPromise_data()
{
    QTest::addColumn<bool>("isMySql");
    QTest::newRow("mysql") << true;
    QTest::newRow("sqlite") << false;
}

void StormTest::keepsEveryPromise()
{
    QFETCH(const bool, isMySql);
    const int seed = qEnvironmentVariableIntValue("FAULT_SEED");
    const auto [faults, edits, findings] =
        Storm{isMySql ? SqlDialect::MySql : SqlDialect::Sqlite, 1, quint32(seed)}.run();

    QString tally = u"%1 edits, %2 due times, %3 succeeded"_s.arg(edits).arg(findings.dueTimes).arg(findings.succeeded);
    for (const auto &[outcome, count] : findings.otherOutcomes)
        tally += u", %1 %2"_s.arg(count).arg(outcome);
    qInfo().noquote() << tally;
    if (!findings.faults().isEmpty())
        qInfo().noquote() << faults.join(u'\n') << '\n' << findings.faults();
    QVERIFY(findings.faults().isEmpty());
    QVERIFY(findings.succeeded > findings.dueTimes * Findings::leastPercentSucceeded / 100);
    QVERIFY(edits > 5);
}

QTEST_GUILESS_MAIN(StormTest)
#include "tst_storm.moc"
