#include "deployment.h"
#include "historywriter.h"
#include "mariadb.h"
#include "webhookreceiver.h"

#include <QDir>

using namespace carillon;

/// Backups, restores, the move to MySQL, and retention in a running admin.
class BackupTest : public QObject
{
    Q_OBJECT

    Finished admin(const QStringList &command, const QStringList &flags = {}) const
    {
        return runToEnd(buildPath("bin/carillon-admin"), command + m_site->admins().front().flags + flags, {}, 120s);
    }

    void succeed(const QStringList &command, const QStringList &flags = {}) const
    {
        if (const Finished finished = admin(command, flags); finished.exitCode != 0)
            abandon(finished.errors);
    }

    QByteArray allThatIsStored() const
    {
        QByteArray all;
        for (const QStringList &command : {QStringList{"export"},
                                           {"runs", "--json", "--limit", "99999"},
                                           {"users", "--json"},
                                           {"channels", "--json"},
                                           {"alarms", "--json"},
                                           {"silences", "--json"},
                                           {"versions", "a", "--json"},
                                           {"audit", "--json", "--action", "job-created"}})
            all += m_site->ok(command);
        return all;
    }

    void fill()
    {
        m_site->ok({"channel", "add", "chat", "slack"}, m_receiver.url("chat").toLatin1());
        m_site->apply("jobs: [{name: a, group: g, title: \"中文 😀 '\", emails: [a@b.example], script: {source: exit "
                      "$1}, param: '1'}]");
        m_site->ok({"silence", "--all"});
        m_site->waitForFire(m_site->startRun("a"));
    }

    /// Gives the first job runs of this age, while the admin is stopped.
    void addHistory(int runs, Duration age) const
    {
        HistoryWriter history({.name = m_site->path("admin/carillon.sqlite")});
        const Instant start = SystemClock().now() - age;
        for (int run = 0; run < runs; ++run)
            history.add(0, {.due = start + Duration(run), .state = RunState::Failed, .endedAt = start + 1min});
        history.finish();
    }

    WebhookReceiver m_receiver;
    MariaDb m_mariaDb;
    std::unique_ptr<Deployment> m_site;

private slots:
    void init();
    void cleanup();
    void backsUpARunningAdminAndRestoresIt_data();
    void backsUpARunningAdminAndRestoresIt();
    void harmsNothingWithABadBackup();
    void movesToMySql();
    void takesUpAMoveThatWasCutShort();
    void removesOldRunsByDefault();
};

void BackupTest::init()
{
    m_site = std::make_unique<Deployment>();
    m_site->addExecutor("g");
    fill();
}

void BackupTest::cleanup()
{
    m_site.reset();
}

void BackupTest::backsUpARunningAdminAndRestoresIt_data()
{
    QTest::addColumn<bool>("isIntoMySql");
    QTest::newRow("in place") << false;
    QTest::newRow("into MySQL") << true;
}

void BackupTest::backsUpARunningAdminAndRestoresIt()
{
    QFETCH(bool, isIntoMySql);
    const QString backup = m_site->path("it's a backup");
    const QByteArray before = allThatIsStored();
    succeed({"backup", backup});
    QCOMPARE(QFile::permissions(backup) & (QFile::ReadGroup | QFile::ReadOther), QFile::Permissions());
    VERIFY_CONTAINS(admin({"backup", backup}).errors, "exists already");

    const RunId later = m_site->startRun("a", {"--param", "0", "--wait"});
    m_site->ok({"delete", "a"});
    VERIFY_CONTAINS(admin({"restore", backup}).errors, "another admin is using this folder");
    m_site->admin().crash();
    if (isIntoMySql)
        m_site->admins().front().flags << "--database" << m_mariaDb.createDatabase();
    const QByteArray content = readFile(backup);
    succeed({"restore", backup});
    QVERIFY(readFile(backup) == content);

    m_site->startAdmin();
    QCOMPARE(allThatIsStored(), before);
    m_site->ok({"channel", "test", "chat"});
    QCOMPARE_GT(m_site->startRun("a", {"--param", "0", "--wait"}).value, later.value + 1000);
    QCOMPARE(m_site->runsOf("a").size(), 2U);
}

void BackupTest::harmsNothingWithABadBackup()
{
    const QByteArray before = allThatIsStored();
    succeed({"backup", m_site->path("good")});
    m_site->admin().stop();
    const QByteArray good = readFile(m_site->path("good"));
    for (const QByteArray &bad : {QByteArray(), "jobs: []\n"_ba.repeated(100), good.first(good.size() / 2)}) {
        writeFile(m_site->path("bad"), bad);
        const Finished restore = admin({"restore", m_site->path("bad")});
        QCOMPARE(restore.exitCode, 1);
        VERIFY_CONTAINS(restore.errors, m_site->path("bad"));
    }
    m_site->startAdmin();
    QCOMPARE(allThatIsStored(), before);
}

void BackupTest::movesToMySql()
{
    m_site->admin().stop();
    addHistory(12'000, 24h);
    m_site->startAdmin();
    const QByteArray before = allThatIsStored();
    const QStringList database{"--database", m_mariaDb.createDatabase()};
    VERIFY_CONTAINS(admin({"move"}, database).errors, "another admin is using this folder");
    succeed({"backup", m_site->path("backup")});
    m_site->admin().stop();
    succeed({"move"}, database);
    QVERIFY(!QFile::exists(m_site->path("admin/carillon.sqlite")));

    m_site->admins().front().flags += database;
    m_site->startAdmin();
    QVERIFY(allThatIsStored() == before);
    const RunId run = m_site->startRun("a", {"--param", "0", "--wait"});
    QCOMPARE(run.value, 12'002);
    m_site->admin().stop();
    VERIFY_CONTAINS(admin({"restore", m_site->path("backup")}).errors, "has used it already");

    succeed({"restored"});
    m_site->startAdmin();
    QCOMPARE_GT(m_site->startRun("a").value, run.value + 1000);
}

void BackupTest::takesUpAMoveThatWasCutShort()
{
    const QByteArray before = allThatIsStored();
    succeed({"backup", m_site->path("backup")});
    m_site->admin().stop();
    const QString url = m_mariaDb.createDatabase();
    m_site->admins().front().flags << "--database" << url;
    succeed({"restore", m_site->path("backup")});
    // The last row that a copy writes.
    QCOMPARE(m_mariaDb.runSql("DELETE FROM " + url.section(u'/', -1) + ".control").exitCode, 0);
    VERIFY_CONTAINS(runToEnd(buildPath("bin/carillon-admin"), m_site->admins().front().flags).errors, "cut short");

    succeed({"move"});
    m_site->startAdmin();
    QCOMPARE(allThatIsStored(), before);
}

void BackupTest::removesOldRunsByDefault()
{
    m_site->admin().stop();
    addHistory(2500, 31 * 24h);
    addHistory(20, 29 * 24h);
    VERIFY_CONTAINS(admin({}, {"--retention", "30"}).errors, "--retention: \"30\" is neither off nor a duration");
    m_site->startAdmin();
    QTRY_COMPARE_WITH_TIMEOUT(m_site->runsOf("a").size(), 21U, 60'000);
}

QTEST_GUILESS_MAIN(BackupTest)
#include "tst_backup.moc"
