#include "filesizelimit.h"
#include "journal.h"
#include "manualclock.h"
#include "testing.h"

#include <QTemporaryDir>

using namespace carillon;

using Standing = Journal::Standing;

class JournalTest : public QObject
{
    Q_OBJECT

    QString path() const { return m_folder->filePath("journal"); }
    RunKey key(qint64 id) const { return {{id}, {m_start + Duration(id)}}; }

    Result<> sync()
    {
        return outcomeOf<void>([&](auto, auto done) { m_journal->sync(done); });
    }

    void reopen()
    {
        m_journal.reset();
        m_journal = std::make_unique<Journal>(path(), m_clock);
        must(m_journal->open());
    }

    const Instant m_start = at("2027-01-04T12:00:00Z");
    ManualClock m_clock{m_start};
    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<Journal> m_journal;

private slots:
    void init();
    void remembersEveryStandingAcrossRestarts();
    void ignoresALineThatACrashCutShortButRenamesItselfAfterOtherDamage();
    void refusesWhatItHasForgotten();
    void reportsAFailedWriteAndLosesNothingOnceWritingWorksAgain();
};

void JournalTest::init()
{
    m_journal.reset();
    m_folder = std::make_unique<QTemporaryDir>();
    reopen();
}

void JournalTest::remembersEveryStandingAcrossRestarts()
{
    const QString firstStart = m_journal->startId();
    for (const int id : {1, 2, 3})
        m_journal->accept(key(id));
    m_journal->finish({.key = key(2), .state = RunState::Failed, .message = "two\nlines"});
    m_journal->finish({.key = key(3)});
    m_journal->markReported({key(3)});
    must(sync());
    reopen();
    reopen();

    QCOMPARE(m_journal->startId(), firstStart.chopped(1) + u'3');
    QCOMPARE(m_journal->unreported().size(), 2U);
    QCOMPARE(*m_journal->unreported().at(key(1)).reason, Reason::ExecutorRestarted);
    QCOMPARE(m_journal->unreported().at(key(2)).message, "two\nlines");
    QCOMPARE(m_journal->standingOf(key(3)), Standing::Reported);
    QCOMPARE(m_journal->standingOf({{3}, {m_start + 1h}}), Standing::New);
}

void JournalTest::ignoresALineThatACrashCutShortButRenamesItselfAfterOtherDamage()
{
    const QString name = m_journal->startId().chopped(2);
    m_journal->accept(key(1));
    must(sync());
    writeFile(path(), readFile(path()) + R"({"accepted":{"lo)");
    reopen();
    QCOMPARE(m_journal->startId(), name + ".2");

    writeFile(path(), "garbage\n" + readFile(path()));
    QTest::ignoreMessage(QtWarningMsg, QRegularExpression("unreadable lines"));
    reopen();
    QVERIFY(!m_journal->startId().startsWith(name));
    QCOMPARE(m_journal->standingOf(key(1)), Standing::Finished);
}

void JournalTest::refusesWhatItHasForgotten()
{
    std::vector<RunKey> keys;
    for (int id = 1; id <= 1500; ++id)
        keys.push_back(key(id));
    m_clock.advance(25h);
    m_journal->markReported(keys);
    must(sync());
    reopen();
    QCOMPARE(m_journal->standingOf(key(500)), Standing::TooOld);
    QCOMPARE(m_journal->standingOf(key(501)), Standing::Reported);
    QCOMPARE(m_journal->standingOf(key(2000)), Standing::New);
}

void JournalTest::reportsAFailedWriteAndLosesNothingOnceWritingWorksAgain()
{
    m_journal->finish({.key = key(1)});
    {
        const FileSizeLimit halfALine(readFile(path()).size() + 20);
        VERIFY_CONTAINS(problemOf(sync()), "File too large");
        VERIFY_CONTAINS(problemOf(sync()), "File too large");
    }
    must(sync());
    reopen();
    QCOMPARE(m_journal->standingOf(key(1)), Standing::Finished);
}

QTEST_GUILESS_MAIN(JournalTest)
#include "tst_journal.moc"
