#include "changewatcher.h"
#include "faults.h"
#include "testing.h"

#include <QDir>
#include <QSignalSpy>

#include <csignal>

using namespace carillon;

/// Several real admins on one database. The first leads, and reaches the database through a wiretap.
class ClusterTest : public QObject
{
    Q_OBJECT

    RunningAdmin &addStandby(const Variables &variables = {})
    {
        return m_site->addAdmin({"--database", m_url}, variables);
    }

    Finished through(const RunningAdmin &admin, const QStringList &arguments, const QByteArray &input = {}) const
    {
        return m_site->cli(arguments + QStringList{"--url", admin.url()}, input);
    }

    static int health(const RunningAdmin &admin)
    {
        return must(callServer(admin.url(), {.method = "GET", .target = "healthz"})).status;
    }

    QByteArray sql(const QString &statement) const
    {
        return m_database->runSql("USE " + QUrl(m_url).fileName() + "; " + statement).output;
    }

    std::optional<MariaDb> m_database;
    QString m_url;
    std::optional<Wiretap> m_tap;
    std::optional<Deployment> m_site;

private slots:
    void initTestCase();
    void init();
    void cleanup();
    void takesEveryKindOfCallThroughAStandby();
    void keepsWhatItPassesOnOutOfTheDatabasesSight();
    void honoursATokensStartAndEndAtOnce();
    void takesOverFromAKilledLeaderAndCarriesAWaitingCallOver();
    void handsOverOnACleanStopWithNoWaitForTheLease();
    void looksUpACommitWhoseReplyWasLost();
    void staysUpButUnreadyWhileTheDatabaseIsAway();
    void doesNotLeadWithAWrongClockAndSaysWhy();
    void keepsItsLeaderWhenTheLeaseIsDeleted();
    void refusesAnAdminWithAnotherExecutorToken();
    void sealsNothingThatAnotherAdminCouldNotOpen();
    void givesAdminsThatStartTogetherOneFirstUser();
    void answersACallWhoseLetterTheLeaderMayHaveLost();
    void saysThatACallMayHaveTakenEffectThoughTheNextAdminIsDown();
    void tellsAStrangerNothingOfTheDatabase();
};

void ClusterTest::initTestCase()
{
    m_database.emplace();
}

void ClusterTest::init()
{
    m_url = m_database->createDatabase();
    QUrl tapped(m_url);
    tapped.setPort(m_tap.emplace(tapped.port()).serverPort());
    m_site.emplace(QStringList{"--database", tapped.toString(QUrl::FullyEncoded)});
}

void ClusterTest::cleanup()
{
    m_site.reset();
}

void ClusterTest::takesEveryKindOfCallThroughAStandby()
{
    const RunningAdmin &standby = addStandby();
    m_site->addExecutor("g", {"--admin", standby.url()});
    ApiClient api({QUrl(standby.url())}, {}, testAdminToken.toLatin1());
    ChangeWatcher watcher(api);
    QSignalSpy resets(&watcher, &ChangeWatcher::reset);
    Change seen;
    connect(&watcher, &ChangeWatcher::changed, this, [&](const Change &change) { seen.merge(change); });
    QTRY_COMPARE(resets.size(), 1);

    // Random, so that it is still many rows once it has been compressed.
    QByteArray file = "jobs:\n- {name: j, group: g, script: {source: echo hello}}\n";
    for (int job = 0; job < 40'000; ++job)
        file += "- {name: n" + QUuid::createUuid().toByteArray(QUuid::Id128) + ", group: g, handler: h}\n";
    VERIFY_CONTAINS(QString::fromUtf8(through(standby, {"apply", "-"}, file).output), "40001 created");
    QCOMPARE(through(standby, {"run", "j", "--wait"}).exitCode, 0);
    QCOMPARE(through(standby, {"logs", "1"}).output, "hello\n");
    QVERIFY(through(standby, {"executors"}).output.contains("online"));
    QTRY_VERIFY(seen.runs.contains(1) && seen.jobs.contains(40'001));
    QCOMPARE(resets.size(), 1);

    const QByteArrayList lines = through(standby, {"admins"}).output.split('\n');
    for (const RunningAdmin &admin : m_site->admins()) {
        const QRegularExpression row(
            u":%1 +%2 +[+-]0\\.\\d{3}s"_s.arg(admin.port).arg(&admin == &standby ? u"standing-by" : u"leading"));
        VERIFY_CONTAINS(QString::fromUtf8(lines.join('\n')), row);
    }
    QCOMPARE(sql("SELECT * FROM mail"), "");
}

void ClusterTest::keepsWhatItPassesOnOutOfTheDatabasesSight()
{
    const RunningAdmin &standby = addStandby();
    m_site->admin().sendSignal(SIGSTOP);
    ChildProcess client(buildPath("bin/carillon"), {"user", "add", "ada", "--url", standby.url()},
                        m_site->clientVariables());
    client.write("a-password-in-transit\n");
    client.closeWriteChannel();
    QByteArray letter;
    waitUntil([&] { return !(letter = sql("SELECT content FROM mail WHERE is_call LIMIT 1")).isEmpty(); }, "a letter");
    m_site->admin().sendSignal(SIGCONT);

    const QByteArray content = QByteArray::fromBase64(letter.split('\n').at(1));
    QVERIFY(content.size() > 100 && !content.contains("Bearer") && !content.contains("in-transit"));
    QTest::ignoreMessage(QtWarningMsg, QRegularExpression("qUncompress"));
    QVERIFY(qUncompress(content).isEmpty());
    QCOMPARE(client.waitForExit(), 0);
}

void ClusterTest::honoursATokensStartAndEndAtOnce()
{
    const RunningAdmin &standby = addStandby();
    for (int round = 0; round < 20; ++round) {
        const Token token = must(outcomeOf<Token>([&](auto context, auto done) {
            m_site->api().createToken({"t" + QString::number(round)}, context, done);
        }));
        const HttpCall whoAmI{"GET", "v1/session", {{"Authorization", "Bearer " + token.secret.toLatin1()}}};
        QCOMPARE(must(callServer(standby.url(), whoAmI)).status, 200);
        must(outcomeOf<Nothing>([&](auto context, auto done) { m_site->api().revokeToken(token.id, context, done); }));
        QCOMPARE(must(callServer(standby.url(), whoAmI)).status, 401);
    }

    const QString token = QString::fromLatin1(m_site->ok({"token", "create", "used"}).trimmed());
    QCOMPARE(through(standby, {"whoami", "--token", token}).exitCode, 0);
    QTRY_VERIFY(sql("SELECT id FROM tokens WHERE name = 'used' AND last_used_at IS NOT NULL").size() > 0);
}

void ClusterTest::takesOverFromAKilledLeaderAndCarriesAWaitingCallOver()
{
    const RunningAdmin &standby = addStandby();
    m_site->addExecutor("g");
    m_site->apply("jobs: [{name: long, group: g, script: {source: 'until [ -e @DIR@/go ]; do sleep 0.05; done'}},"
                  " {name: j, group: g, script: {source: 'true'}}]");
    const RunId open = m_site->startRun("long");
    m_site->waitForState(open, RunState::Running);
    m_site->admin().crash();

    // The standby has a key of its own, and knows the executor all the same, with no new heartbeat.
    const Finished run = through(standby, {"run", "j", "--wait"});
    QVERIFY2(run.exitCode == 0, qPrintable(run.errors));
    QCOMPARE(m_site->leader(1), 1);
    writeFile(m_site->path("go"), {});
    QCOMPARE(m_site->waitForFire(open), RunState::Succeeded);
    QTRY_VERIFY_WITH_TIMEOUT(m_site->ok({"admins"}).contains("gone"), 20'000);

    m_site->startAdmin();
    QTRY_VERIFY(!m_site->ok({"admins"}).contains("gone"));
    QCOMPARE(m_site->leader(), 1);
}

void ClusterTest::handsOverOnACleanStopWithNoWaitForTheLease()
{
    RunningAdmin &standby = addStandby();
    standby.process->sendSignal(SIGSTOP);
    QCOMPARE(m_site->admin().stop(), 0);
    QCOMPARE(sql("SELECT holder = '' AS free FROM lease"), "free\n1\n");
    standby.process->sendSignal(SIGCONT);
    standby.process->waitForLog("cluster: leading");
    QCOMPARE(m_site->ok({"admins"}).count('\n'), 2);
}

void ClusterTest::looksUpACommitWhoseReplyWasLost()
{
    Witnessed witnessed;
    const QueueingExecutor stock(m_site->url(), "g", witnessed);
    m_site->apply("jobs: [{name: j, group: g, handler: h}]");
    QTRY_VERIFY(m_site->ok({"executors"}).contains("online"));
    const QByteArray epoch = sql("SELECT epoch FROM control");

    for (const Wiretap::Verdict verdict : {Wiretap::Verdict::CutReply, Wiretap::Verdict::Cut}) {
        ChildProcess client(buildPath("bin/carillon"), {"run", "j", "--wait"}, m_site->clientVariables());
        interceptCommit(*m_tap, verdict);
        QCOMPARE(client.waitForExit(), 0);
        // A commit that went through needs no new start.
        QCOMPARE(sql("SELECT epoch FROM control") == epoch, verdict == Wiretap::Verdict::CutReply);
    }
    QCOMPARE(statesOf(m_site->runsOf("j")), "succeeded succeeded");
    QCOMPARE(witnessed.starts.size(), 2U);
}

void ClusterTest::staysUpButUnreadyWhileTheDatabaseIsAway()
{
    const RunningAdmin &standby = addStandby();
    const RunningAdmin &first = m_site->admins().front();
    m_site->apply("jobs: [{name: j, group: g, handler: h}]");
    const std::array<std::pair<std::function<void()>, std::function<void()>>, 3> outages{
        {{[this] { m_database->crash(); }, [this] { m_database->start(); }},
         {[this] { m_database->process().sendSignal(SIGSTOP); }, [this] { m_database->process().sendSignal(SIGCONT); }},
         {[this] { sql("SET GLOBAL read_only = ON"); }, [this] { sql("SET GLOBAL read_only = OFF"); }}}};
    for (const auto &[begin, end] : outages) {
        begin();
        QTRY_VERIFY_WITH_TIMEOUT(health(first) == 503 && health(standby) == 503, 20'000);
        const Finished refused = m_site->cli({"stop", "j"});
        end();
        QVERIFY(refused.exitCode != 0);
        QTRY_VERIFY_WITH_TIMEOUT(health(first) == 200 && health(standby) == 200, 30'000);
        QVERIFY(m_site->ok({"jobs", "--json"}).contains(R"("enabled":true)"));
    }
    m_site->ok({"stop", "j"});
}

void ClusterTest::doesNotLeadWithAWrongClockAndSaysWhy()
{
    const QString offsetFile = m_site->path("offset");
    writeFile(offsetFile, "+600\n");
    RunningAdmin &ahead = addStandby(withClockOffsetIn(offsetFile));
    ahead.process->waitForLog("will not lead: its clock is 10m ahead of the database's");
    VERIFY_CONTAINS(QString::fromUtf8(m_site->ok({"admins"})), QRegularExpression(R"(wrong-clock +\+(599|600)\.)"));

    m_site->apply("jobs: [{name: j, group: g, handler: h, schedule: {every: 1s}, grace: 1s}]");
    m_site->admin().stop();
    QTRY_COMPARE(health(ahead), 503);
    VERIFY_CONTAINS(through(ahead, {"stop", "j"}).errors, "its clock is 10m ahead");

    writeFile(offsetFile, "+0\n");
    QTRY_COMPARE_WITH_TIMEOUT(m_site->leader(1), 1, 20'000);
    // A leader whose clock jumps must not take that for ten minutes of missed fires.
    writeFile(offsetFile, "+600\n");
    ahead.process->waitForLog("no longer leading");
    const qint64 position = sql("SELECT position_due FROM control").split('\n').at(1).toLongLong();
    QVERIFY(fromEpochMs(position) <= SystemClock().now());
}

void ClusterTest::keepsItsLeaderWhenTheLeaseIsDeleted()
{
    addStandby();
    const QByteArray before = sql("SELECT holder, epoch FROM lease, control");
    sql("DELETE FROM lease");
    QTRY_COMPARE(sql("SELECT holder, epoch FROM lease, control"), before);

    for (RunningAdmin &admin : m_site->admins())
        admin.process->crash();
    sql("DELETE FROM lease");
    m_site->startAdmin();
    m_site->apply("jobs: [{name: j, group: g, handler: h}]");
}

void ClusterTest::refusesAnAdminWithAnotherExecutorToken()
{
    const Finished second =
        runToEnd(buildPath("bin/carillon-admin"),
                 {"--data", m_site->path("second"), "--listen", "127.0.0.1:0", "--database", m_url});
    QCOMPARE(second.exitCode, 1);
    VERIFY_CONTAINS(second.errors, "executor-token: differs from that of the admin");
}

void ClusterTest::sealsNothingThatAnotherAdminCouldNotOpen()
{
    RunningAdmin &standby = addStandby();
    m_site->ok({"group", "add", "g"});
    // The leader hears of the standby within a second.
    QTest::qWait(1500);
    VERIFY_CONTAINS(m_site->cli({"group-token", "set", "g"}).errors, "give it the key file of");

    standby.process->stop();
    standby.flags << "--key-file" << m_site->path("admin/secrets.key");
    standby.start();
    Finished set;
    waitUntil([&] { return (set = through(standby, {"group-token", "set", "g"})).exitCode == 0; }, "the token");
    m_site->addExecutor("g", {"--admin", standby.url()},
                        {{"CARILLON_EXECUTOR_TOKEN", QString::fromLatin1(set.output.trimmed())}});
}

void ClusterTest::givesAdminsThatStartTogetherOneFirstUser()
{
    m_url = m_database->createDatabase();
    std::deque<ChildProcess> admins;
    for (const QString &name : {u"a"_s, u"b"_s, u"c"_s})
        admins.emplace_back(buildPath("bin/carillon-admin"),
                            QStringList{"--data", m_site->path(name), "--listen", "127.0.0.1:0", "--database", m_url},
                            Variables{{"CARILLON_EXECUTOR_TOKEN", testExecutorToken}});
    for (ChildProcess &admin : admins)
        admin.waitForLog("listening on");
    QCOMPARE(sql("SELECT name FROM users"), "name\nadmin\n");
}

void ClusterTest::answersACallWhoseLetterTheLeaderMayHaveLost()
{
    const RunningAdmin &standby = addStandby();
    m_site->apply("jobs: [{name: j, group: g, handler: h}]");
    m_tap->judge = [](const QByteArray &bytes) {
        return bytes.endsWith("COMMIT") ? Wiretap::Verdict::CutReply : Wiretap::Verdict::Pass;
    };
    const HttpResponse answer = must(callServer(
        standby.url(), {"POST", "v1/jobs/1/stop", {{"Authorization", "Bearer " + testAdminToken.toLatin1()}}}));
    QCOMPARE(answer.status, 502);
    VERIFY_CONTAINS(QString::fromUtf8(answer.body), "may or may not");
}

void ClusterTest::saysThatACallMayHaveTakenEffectThoughTheNextAdminIsDown()
{
    m_site->apply("jobs: [{name: j, group: g, handler: h}]");
    const QString down = u"http://127.0.0.1:%1"_s.arg(freePort());
    ChildProcess client(buildPath("bin/carillon"), {"run", "1", "--url", m_site->url() + u',' + down},
                        m_site->clientVariables());
    interceptCommit(*m_tap, Wiretap::Verdict::CutReply, [this] { m_site->admin().sendSignal(SIGKILL); });
    QCOMPARE(client.waitForExit(), 1);
    VERIFY_CONTAINS(client.errors(), "the connection broke before the reply");
}

void ClusterTest::tellsAStrangerNothingOfTheDatabase()
{
    const RunningAdmin &standby = addStandby();
    sql("SET GLOBAL read_only = ON");
    const auto mend = qScopeGuard([this] { sql("SET GLOBAL read_only = OFF"); });
    QTRY_COMPARE(health(standby), 503);
    const HttpResponse answer =
        must(callServer(standby.url(), {"POST", "v1/session", {}, R"({"user":"a","password":"b"})"}));
    QCOMPARE(answer.status, 503);
    VERIFY_CONTAINS(QString::fromUtf8(answer.body), "its log says why");
    VERIFY_CONTAINS(through(standby, {"group", "add", "g"}).errors, "read-only");
}

QTEST_GUILESS_MAIN(ClusterTest)
#include "tst_cluster.moc"
