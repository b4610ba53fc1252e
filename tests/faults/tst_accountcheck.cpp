#include "accounts.h"
#include "testing.h"

using namespace carillon;

/// The fault suite is worth only what its comparison can find.
class AccountCheckTest : public QObject
{
    Q_OBJECT

    Findings compare() const { return compareAccounts({m_job}, m_witnessed, m_history); }

    PlannedJob m_job;
    Witnessed m_witnessed;
    std::vector<Run> m_history;

private slots:
    void init();
    void findsNothingInSoundAccounts();
    void findsADueTimeThatIsMissing();
    void findsADueTimeThatIsThereTwice();
    void findsARunThatStartedTwice();
    void findsALostResult();
    void findsAFireAfterAStop();
    void findsAnOldParameter();
};

void AccountCheckTest::init()
{
    const Instant noon = at("2027-01-04T12:00:00Z");
    m_job = {{.name = "j", .group = "g"}, 2, 1, {{noon, noon + 5ms, true}, {noon + 6s, noon + 6005ms, false}}};
    m_witnessed = {};
    m_history.clear();
    for (const qint64 id : {1, 2, 3}) {
        Run &run =
            m_history.emplace_back(Run{.id = {id}, .due = noon + (2 * id - 1) * 1s, .state = RunState::Succeeded});
        run.jobName = "g/j";
        m_witnessed.starts.push_back({{id}});
    }
}

void AccountCheckTest::findsNothingInSoundAccounts()
{
    QCOMPARE(compare().faults(), "");
    QCOMPARE(compare().dueTimes, 3);
}

void AccountCheckTest::findsADueTimeThatIsMissing()
{
    m_history.pop_back();
    QCOMPARE(compare().unaccounted,
             QStringList({"g/j at 2027-01-04T12:00:05Z", "run 3 was started, and is not stored"}));
}

void AccountCheckTest::findsADueTimeThatIsThereTwice()
{
    m_history[0].dueCount = 2;
    QCOMPARE(compare().unfounded, QStringList{"g/j at 2027-01-04T12:00:03Z is there twice"});
}

void AccountCheckTest::findsARunThatStartedTwice()
{
    m_witnessed.starts.push_back({{2}});
    QCOMPARE(compare().doubled.size(), 1);
}

void AccountCheckTest::findsALostResult()
{
    m_history[1].state = RunState::Lost;
    QCOMPARE(compare().lostResults.size(), 1);
    m_history[1].reason = Reason::ExecutorRestarted;
    QCOMPARE(compare().lostResults.size(), 0);
    m_witnessed.starts[1].hasEndedInPeace = true;
    QCOMPARE(compare().lostResults.size(), 1);
}

void AccountCheckTest::findsAFireAfterAStop()
{
    const Instant stop = m_history[1].due + 1s;
    m_job.edits.insert(m_job.edits.begin() + 1, {stop, stop + 5ms, false});
    QCOMPARE(compare().lostEdits, QStringList{"g/j at 2027-01-04T12:00:05Z came after the stop"});
}

void AccountCheckTest::findsAnOldParameter()
{
    const Instant edit = m_history[1].due + 1s;
    m_job.edits.insert(m_job.edits.begin() + 1, {edit, edit + 5ms, true, 1});
    QCOMPARE(compare().lostEdits.size(), 1);
}

QTEST_GUILESS_MAIN(AccountCheckTest)
#include "tst_accountcheck.moc"
