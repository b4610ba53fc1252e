#include "deployment.h"
#include "mailserver.h"
#include "mariadb.h"
#include "webhookreceiver.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTcpServer>

using namespace carillon;

/// From a job's trouble to the message, with real daemons and servers.
class AlarmsTest : public QObject
{
    Q_OBJECT

    void start(const QStringList &adminFlags = {})
    {
        m_site = std::make_unique<Deployment>(adminFlags);
        m_site->addExecutor("g");
    }

    void addHook(const QString &name, const QString &kind, const QString &pause = "1s") const
    {
        m_site->ok({"channel", "add", name, kind, "--all-groups", "--pause", pause},
                   m_receiver->url(name).toLatin1() + "\na secret that is long enough");
    }

    void addMail(quint16 port, const QStringList &options) const
    {
        m_site->ok(QStringList{"channel", "add", "mail", "email", "--from", "c@b.example", "--pause", "1s"} + options,
                   "smtp+plain://127.0.0.1:" + QByteArray::number(port));
    }

    std::vector<Alarm> alarms(const QStringList &filter = {}) const
    {
        return must(fromJson<std::vector<Alarm>>(
            m_site->ok(QStringList{"alarms", "--json", "--limit", "9999"} + filter), UnknownKeys::Refuse));
    }

    void waitUntilAllAreSent() const
    {
        waitUntil([this] { return alarms({"--state", "pending"}).empty(); }, "the alarms to be sent", 60s);
    }

    /// "KIND JOB" of each alarm that the webhook "hook" has been sent.
    QStringList received() const
    {
        QStringList all;
        for (const HttpRequest &request : m_receiver->requestsTo("hook")) {
            for (const auto &alarm : QJsonDocument::fromJson(request.body)["alarms"].toArray())
                all.append(alarm.toObject()["kind"].toString() + u' ' + alarm.toObject()["job"].toString());
        }
        return all;
    }

    std::unique_ptr<WebhookReceiver> m_receiver;
    std::unique_ptr<Deployment> m_site;

private slots:
    void init();
    void cleanup();
    void mailsTheCauseTheLogAndALinkButNothingOfAMendedFailure();
    void sendsAHandfulOfDigestsWhenAllFails();
    void letsAHungMailServerDelayNothingElse();
    void losesNoAlarmToARestartAndRepeatsNone();
    void leavesWaitingAlarmsToTheNextLeader();
    void keepsThePauseAndASilence();
};

void AlarmsTest::init()
{
    m_receiver = std::make_unique<WebhookReceiver>();
}

void AlarmsTest::cleanup()
{
    m_site.reset();
}

void AlarmsTest::mailsTheCauseTheLogAndALinkButNothingOfAMendedFailure()
{
    const MailServer mail("plain");
    start({"--link-address", "carillon.example:8080"});
    addMail(mail.port(), {});
    m_site->apply(R"(
jobs:
- name: flaky
  group: g
  emails: [one@b.example]
  retries: 2
  backoff: 10ms
  script: {source: 'echo >> @DIR@/tries; test $(wc -l < @DIR@/tries) = 3'}
- name: 'größe =?x?= %1'
  group: g
  emails: [one@b.example, nobody@b.example, two@b.example]
  script: {source: 'seq 100; printf "\r\n.\r\nBcc: x@b.example\ndisk is full\n"; exit $1'}
  param: '3'
)");
    QCOMPARE(m_site->waitForFire(m_site->startRun("flaky")), RunState::Succeeded);
    QCOMPARE(statesOf(m_site->runsOf("flaky")), "failed failed succeeded");
    const RunId failed = m_site->startRun("2");
    QTRY_COMPARE_WITH_TIMEOUT(mail.mails().size(), 2U, 30'000);

    const MailServer::Mail first = mail.mails().front();
    QCOMPARE(first.to + u' ' + mail.mails().back().to, "one@b.example two@b.example");
    QCOMPARE(first.subject, u"[Carillon] Failed: g/größe =?x?= %1");
    QVERIFY(!first.headers.contains("Bcc"));
    VERIFY_CONTAINS(first.body, "Cause: exit code 3");
    VERIFY_CONTAINS(first.body, "carillon://carillon.example:8080/runs/" + failed.text());
    VERIFY_CONTAINS(first.body, "| 100\r\n| .\r\n| Bcc: x@b.example\r\n| disk is full");
    QVERIFY(!first.body.contains("| 50\r"));
    QTRY_VERIFY(m_site->ok({"alarms", "--state", "pending"}).contains("550 no such mailbox"));
    QCOMPARE(alarms({"flaky"}).size(), 0U);

    m_site->startRun("2", {"--param", "0"});
    QTRY_COMPARE_WITH_TIMEOUT(mail.mails().size(), 4U, 30'000);
    VERIFY_CONTAINS(mail.mails().back().subject, "Recovered: g/");
}

void AlarmsTest::sendsAHandfulOfDigestsWhenAllFails()
{
    const MailServer mail("plain");
    start();
    addMail(mail.port(), {"--all-groups", "--to", "team@b.example", "--pause", "5s"});
    addHook("hook", "webhook", "5s");
    addHook("wecom", "wecom", "5s");
    const QByteArray due = formatInstant(SystemClock().now() + 2s).toLatin1();
    QByteArray jobs = "jobs:\n";
    for (int job = 0; job < 500; ++job)
        jobs += "- {name: j" + QByteArray::number(job) + ", group: g, script: {source: exit 1}, schedule: {at: '" + due
            + "'}}\n";
    m_site->apply(jobs);
    QTRY_COMPARE_WITH_TIMEOUT(received().size(), 500, 90'000);
    waitUntilAllAreSent();

    QCOMPARE(received().removeDuplicates(), 0);
    QCOMPARE(alarms({"--state", "sent"}).size(), 1500U);
    for (const auto &request : m_receiver->requestsTo("hook"))
        QVERIFY(request.body.size() < 100'000);
    for (const size_t messages :
         {mail.mails().size(), m_receiver->requestsTo("hook").size(), m_receiver->requestsTo("wecom").size()})
        QVERIFY2(messages >= 1 && messages <= 5, qPrintable(QString::number(messages)));
}

void AlarmsTest::letsAHungMailServerDelayNothingElse()
{
    QTcpServer hung;
    QVERIFY(hung.listen(QHostAddress::LocalHost));
    start();
    addMail(hung.serverPort(), {"--all-groups", "--to", "team@b.example"});
    addHook("hook", "webhook");
    m_site->apply("jobs: [{name: a, group: g, script: {source: exit 1}},"
                  "       {name: b, group: g, script: {source: exit 1}, retries: 2, backoff: 10ms}]");
    m_site->startRun("a");
    waitUntil([&] { return hung.hasPendingConnections(); }, "the admin to call the mail server");

    QCOMPARE(m_site->waitForFire(m_site->startRun("b")), RunState::Failed);
    QTRY_COMPARE_WITH_TIMEOUT(received(), (QStringList{"failed g/a", "failed g/b"}), 30'000);
    // All of that happened while the first mail was still stuck.
    QCOMPARE(m_site->runsOf("b").size(), 3U);
    const Alarm stuck = alarms({"a", "--channel", "mail"}).at(0);
    QVERIFY(stuck.state == AlarmState::Pending && stuck.tries == 0);
    QCOMPARE(m_site->admin().stop(), 0);
}

void AlarmsTest::losesNoAlarmToARestartAndRepeatsNone()
{
    start();
    addHook("hook", "webhook");
    m_site->apply(
        "jobs: [{name: a, group: g, script: {source: exit 1}}, {name: b, group: g, script: {source: exit 1}}]");
    m_site->waitForFire(m_site->startRun("a"));
    m_site->admin().crash();
    QCOMPARE(received(), QStringList());

    const auto yes =
        std::exchange(m_receiver->answer, [](const HttpRequest &) { return HttpResponse::text(503, "later"); });
    m_site->startAdmin();
    QTRY_COMPARE_WITH_TIMEOUT(alarms().at(0).problem, "HTTP status 503: later", 30'000);
    m_receiver->answer = yes;
    waitUntilAllAreSent();
    const std::vector<HttpRequest> tries = m_receiver->requestsTo("hook");
    QCOMPARE(headerValue(tries.front().headers, "webhook-id"), headerValue(tries.back().headers, "webhook-id"));

    m_site->admin().crash();
    m_site->startAdmin();
    m_site->waitForFire(m_site->startRun("b"));
    waitUntilAllAreSent();
    QCOMPARE(received().sliced(std::ssize(tries)), QStringList("failed g/b"));
}

void AlarmsTest::leavesWaitingAlarmsToTheNextLeader()
{
    MariaDb server;
    const QTemporaryDir keys;
    const QStringList flags{"--database", server.createDatabase(), "--key-file", keys.filePath("key")};
    m_site = std::make_unique<Deployment>(flags);
    m_site->addAdmin(flags);
    m_site->addExecutor("g");
    addHook("hook", "webhook");
    m_site->apply(
        "jobs: [{name: a, group: g, script: {source: exit 1}}, {name: b, group: g, script: {source: exit 1}}]");
    m_site->waitForFire(m_site->startRun("a"));
    waitUntilAllAreSent();
    const int leader = m_site->leader().value();
    m_site->waitForFire(m_site->startRun("b"));
    m_site->admins()[leader].process->crash();
    waitUntilAllAreSent();
    QCOMPARE(received(), (QStringList{"failed g/a", "failed g/b"}));
    m_site.reset();
}

void AlarmsTest::keepsThePauseAndASilence()
{
    start();
    addHook("hook", "webhook");
    addHook("slow", "webhook", "1h");
    m_site->apply(
        "jobs: [{name: a, group: g, script: {source: exit 1}}, {name: b, group: g, script: {source: exit 1}}]");
    QCOMPARE(m_site->cli({"silence", "--group", ""}).exitCode, 2);
    const QString silence =
        QString::fromLatin1(m_site->ok({"silence", "a", "--for", "2h", "--reason", "repairs"}).trimmed());
    VERIFY_CONTAINS(QString::fromUtf8(m_site->ok({"silences"})), "repairs");
    m_site->waitForFire(m_site->startRun("a"));
    m_site->waitForFire(m_site->startRun("b"));
    waitUntilAllAreSent();
    QCOMPARE(received(), QStringList("failed g/b"));

    m_site->ok({"unsilence", silence});
    m_site->waitForFire(m_site->startRun("a"));
    QTRY_COMPARE_WITH_TIMEOUT(received(), (QStringList{"failed g/b", "failed g/a"}), 30'000);
    QTRY_COMPARE(alarms({"--state", "pending"}).size(), 1U);
    QCOMPARE(m_receiver->requestsTo("slow").size(), 1U);
}

QTEST_GUILESS_MAIN(AlarmsTest)
#include "tst_alarms.moc"
