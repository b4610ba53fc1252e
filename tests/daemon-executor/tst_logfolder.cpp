#include "filesizelimit.h"
#include "logretention.h"
#include "logwriter.h"
#include "testing.h"

#include <QTemporaryDir>

using namespace carillon;

class LogFolderTest : public QObject
{
    Q_OBJECT

    RunKey write(qint64 id, Duration age, const QByteArray &content, qint64 cap = 1 << 30) const
    {
        const RunKey run{{id}, {m_now - age}};
        LogWriter(m_logs->fileOf(run).toStdString(), cap).write({content.constData(), size_t(content.size())});
        QFile file(m_logs->fileOf(run));
        if (file.open(QIODevice::ReadOnly))
            file.setFileTime(QDateTime::fromMSecsSinceEpoch(toEpochMs(run.sentAt.instant)),
                             QFile::FileModificationTime);
        return run;
    }

    bool exists(const RunKey &run) const { return QFile::exists(m_logs->fileOf(run)); }

    const Instant m_now = at("2027-01-04T11:59:59.700Z");
    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<LogFolder> m_logs;

private slots:
    void init();
    void makesNoFileWithoutOutputAndMarksOnlyARealCut();
    void reportsAFullDisk();
    void readsRangesAndTails();
    void pagesByLineAndHoldsBackOneThatIsUnfinished();
    void boundsAPageOfLines();
    void expiresByAgeAndBySizeButSparesLogsInUse();
};

void LogFolderTest::init()
{
    m_folder = std::make_unique<QTemporaryDir>();
    m_logs = std::make_unique<LogFolder>(m_folder->path());
}

void LogFolderTest::makesNoFileWithoutOutputAndMarksOnlyARealCut()
{
    QVERIFY(!exists(write(1, 0s, {})));
    QCOMPARE(readFile(m_logs->fileOf(write(2, 0s, "12345", 5))), "12345");
    QCOMPARE(readFile(m_logs->fileOf(write(3, 0s, "123456", 5))),
             "12345\n[carillon: the log is cut here, at its limit of 5 bytes]\n");
}

void LogFolderTest::reportsAFullDisk()
{
    const FileSizeLimit limit(2);
    LogWriter log(m_logs->fileOf({{1}}).toStdString(), 100);
    log.write("text");
    QCOMPARE(log.error(), EFBIG);
}

void LogFolderTest::readsRangesAndTails()
{
    const RunKey run = write(1, 0s, "0123456789");
    QCOMPARE(must(m_logs->readBytes(run, {2, 3})).bytes, "234");
    QCOMPARE(must(m_logs->readBytes(run, {-4})).offset, 6);
    QCOMPARE(must(m_logs->readBytes(run, {-40})).bytes, "0123456789");
    QCOMPARE(must(m_logs->readBytes(run, {50})).bytes, "");
}

void LogFolderTest::pagesByLineAndHoldsBackOneThatIsUnfinished()
{
    const RunKey run = write(1, 0s, "one\ntwo\nthr");
    QVERIFY(m_logs->readLines(run, 2, true) == (LogLines{2, 2, "two\n", false}));
    QVERIFY(m_logs->readLines(run, 3, true) == (LogLines{3, 2, "", false}));
    write(1, 0s, "ee");
    QVERIFY(m_logs->readLines(run, 3, false) == (LogLines{3, 3, "three\n", true}));
    QCOMPARE(m_logs->readLines({run.id, {m_now + 300ms}}, 1, false).lastLine, 3);
}

void LogFolderTest::boundsAPageOfLines()
{
    const RunKey run = write(1, 0s, QByteArray(5 << 20, 'x') + '\n' + QByteArray("line\n").repeated(500'000));
    const LogLines page = m_logs->readLines(run, 1, false);
    QVERIFY(page.text.size() < 2 << 20 && !page.isEnd);
    VERIFY_CONTAINS(page.text, "x [carillon: the line is cut here]\nline\n");
}

void LogFolderTest::expiresByAgeAndBySizeButSparesLogsInUse()
{
    const QByteArray block(4096, 'x');
    const RunKey stillRunning = write(1, 50h, block);
    const RunKey old = write(2, 49h, block);
    const RunKey older = write(3, 3h, block);
    const RunKey newer = write(4, 2h, block);
    LogRetention retention(*m_logs, {0, qint64(3) * 4096, 48h});
    retention.sweep(m_now, {m_logs->fileOf(stillRunning)}, {});
    QVERIFY(exists(stillRunning) && !exists(old) && exists(older) && exists(newer));

    const RunKey newest = write(5, 2h - 1s, block);
    retention.sweep(m_now, {m_logs->fileOf(stillRunning)}, {m_logs->hourOf(newest.sentAt.instant)});
    QVERIFY(exists(stillRunning) && !exists(older) && exists(newer) && exists(newest));
    QCOMPARE(m_logs->expiredUntil(), older.sentAt.instant);
}

QTEST_GUILESS_MAIN(LogFolderTest)
#include "tst_logfolder.moc"
