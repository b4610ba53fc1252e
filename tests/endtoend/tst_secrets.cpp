#include "stockexecutor.h"

#include <QDirIterator>
#include <QJsonDocument>

using namespace carillon;

/// Executor tokens, and the secrets that depend on them.
class SecretsTest : public QObject
{
    Q_OBJECT

    QString newGroupToken(const QStringList &flags = {}) const
    {
        return QString::fromLatin1(m_site->ok(QStringList{"group-token", "set", "g"} + flags).trimmed());
    }

    Finished startAdmin(const QStringList &flags, const Variables &variables = {}) const
    {
        return runToEnd(buildPath("bin/carillon-admin"),
                        flags + QStringList{"--data", m_site->path("admin"), "--listen", "127.0.0.1:0"}, variables);
    }

    std::unique_ptr<Deployment> m_site;

private slots:
    void init();
    void cleanup();
    void letsAGroupsTokenActForThatGroupAloneAndNoOtherForIt();
    void rotatesAGroupsTokenWithoutShowingTheNewToAHolderOfTheOld();
    void rotatesTheGlobalTokenAlsoForTypedInAddresses();
    void refusesWellKnownTokensUnlessToldThatItIsUnsafe();
    void givesSecretsToScriptsAndMasksThemEverywhere();
    void saysWhenTheKeyIsWrongAndCanDoWithoutIt();
    void followsNoRedirect();
    void endsAGroupsWeakTokenWithTheUnsafeSetting();
    void takesResultsFromAnExecutorThatStillHoldsOneOfItsFormerGroup();
    void masksAHandlersLogAndAnAuditFromBeforeAndAfterAMove();
};

void SecretsTest::init()
{
    m_site = std::make_unique<Deployment>();
    m_site->apply("jobs: [{name: j, group: g, script: {source: 'true'}}, {name: j, group: other, handler: h}]");
}

void SecretsTest::cleanup()
{
    m_site.reset();
}

void SecretsTest::letsAGroupsTokenActForThatGroupAloneAndNoOtherForIt()
{
    StockExecutor executor(*m_site);
    executor.join("g");
    executor.join("other");
    const RunId theirs = m_site->startRun("other/j");
    const RunId ours = m_site->startRun("g/j");
    QTRY_COMPARE(executor.triggers.size(), 2);
    const QString own = newGroupToken();

    for (const QString &group : QStringList{"other", "brand-new"}) {
        QCOMPARE(executor.post("registry", executor.registration(group), own)["code"], 500);
        QCOMPARE(executor.post("registryRemove", executor.registration(group), own)["code"], 500);
    }
    QCOMPARE(executor.post("registry", executor.registration("g"))["code"], 500);
    const auto success = [](RunId id) { return R"([{"handleCode":200,"logId":)" + id.text().toLatin1() + "}]"; };
    QCOMPARE(executor.post("callback", success(theirs), own)["code"], 500);
    QCOMPARE(executor.post("callback", success(ours))["code"], 500);
    QVERIFY(isOpen(m_site->run(theirs).state) && isOpen(m_site->run(ours).state));
    QCOMPARE(executor.post("callback", success(ours), own)["code"], 200);

    // It registered with the global token, so it must not be called with the group's.
    QCOMPARE(*m_site->run(m_site->startRun("g/j")).reason, Reason::NoExecutor);
    VERIFY_CONTAINS(m_site->cli({"logs", ours.text()}).errors, "no longer registered");
    QVERIFY(!executor.tokensSeen.contains(own.toLatin1()));
}

void SecretsTest::rotatesAGroupsTokenWithoutShowingTheNewToAHolderOfTheOld()
{
    const QString old = newGroupToken();
    StockExecutor holder(*m_site);
    const QString fresh = newGroupToken({"--keep-previous"});
    QCOMPARE(holder.post("registry", holder.registration("g"), old)["code"], 200);
    const QString address = m_site->addExecutor("g", {}, {{"CARILLON_EXECUTOR_TOKEN", fresh}}).address;
    QCOMPARE(m_site->cli({"run", "g/j", "--executor", address, "--wait"}).exitCode, 0);
    m_site->startRun("g/j", {"--executor", holder.address});
    QTRY_COMPARE(holder.tokensSeen, QSet{old.toLatin1()});

    VERIFY_CONTAINS(m_site->cli({"group-token", "set", "g", "--keep-previous"}).errors, "a rotation is under way");
    m_site->ok({"group-token", "retire", "g"});
    QCOMPARE(holder.post("registry", holder.registration("g"), old)["code"], 500);
    VERIFY_CONTAINS(m_site->cli({"group-token", "set", "other", "--stdin"}, fresh.toLatin1()).errors,
                    "is in use already");
}

void SecretsTest::rotatesTheGlobalTokenAlsoForTypedInAddresses()
{
    Deployment site({"--executor-token", "the-new-token", "--previous-executor-token", testExecutorToken});
    const QString address = site.addExecutor("registered").address;
    site.addExecutor("renewed", {}, {{"CARILLON_EXECUTOR_TOKEN", "the-new-token"}});
    site.apply("groups: [{name: typed, addresses: ['" + address.toLatin1()
               + "']}]\njobs:\n"
                 "- &job {name: j, group: registered, script: {source: echo hi}}\n- {group: typed, <<: *job}\n- "
                 "{group: renewed, <<: *job}");
    for (const QString &group : QStringList{"registered", "typed", "renewed"})
        QCOMPARE(site.ok({"logs", site.startRun(group + "/j", {"--wait"}).text()}), "hi\n");
}

void SecretsTest::refusesWellKnownTokensUnlessToldThatItIsUnsafe()
{
    VERIFY_CONTAINS(m_site->cli({"group-token", "set", "g", "--stdin"}, "default_token").errors,
                    "--unsafe-allow-weak-executor-token");
    for (const QString &token : QStringList{"", "default_token"}) {
        const Variables weak{{"CARILLON_EXECUTOR_TOKEN", token}};
        VERIFY_CONTAINS(startAdmin({}, weak).errors, "--unsafe-allow-weak-executor-token");
        VERIFY_CONTAINS(
            runToEnd(buildPath("bin/carillon-executor"), {"--group", "g", "--data", "/dev/null/data"}, weak).errors,
            "--unsafe-allow-weak-executor-token");

        const QStringList unsafe{"--executor-token=" + token, "--unsafe-allow-weak-executor-token", "on"};
        Deployment site(unsafe);
        site.addExecutor("g", unsafe);
        site.apply("jobs: [{name: j, group: g, script: {source: 'true'}}]");
        QCOMPARE(site.cli({"run", "j", "--wait"}).exitCode, 0);
    }
}

void SecretsTest::givesSecretsToScriptsAndMasksThemEverywhere()
{
    VERIFY_CONTAINS(m_site->cli({"secret", "set", "g", "KEY"}, "hunter2-é").errors, "its own executor token");
    const QString token = newGroupToken({"--keep-previous"});
    VERIFY_CONTAINS(m_site->cli({"secret", "set", "g", "KEY"}, "hunter2-é").errors, "its own executor token");
    m_site->ok({"group-token", "retire", "g"});
    m_site->ok({"secret", "set", "g", "KEY"}, "hunter2-é\n");
    m_site->ok({"secret", "set", "g", "PEM"}, "first line\nsecond line\n");
    VERIFY_CONTAINS(m_site->cli({"secret", "set", "g", "PIN"}, "12").errors, "at least 4 characters");
    VERIFY_CONTAINS(m_site->cli({"group-token", "remove", "g"}).errors, "delete them first");
    m_site->admin().stop();
    m_site->startAdmin();

    // At a typed-in address, of which the admin does not know beforehand that it is a Carillon executor.
    const QString address =
        m_site->addExecutor("g", {"--advertise", "http://localhost:1/"}, {{"CARILLON_EXECUTOR_TOKEN", token}})
            .process->waitForLog(R"(listening on (\S+))");
    m_site->apply("groups: [{name: g, addresses: ['" + address.toLatin1() + R"(']}]
jobs:
- name: j
  group: g
  script:
    source: |
      echo "${#PEM} $KEY"; printf %s "${KEY:0:4}"; sleep 0.2; echo "${KEY:4}"; echo "$PEM" | tail -n 1; printf hunt
)");
    QCOMPARE(m_site->ok({"logs", m_site->startRun("g/j", {"--wait"}).text()}), "22 ***\n***\n***\nhunt");

    m_site->ok({"group-token", "set", "other", "--stdin"}, "the-other-token");
    m_site->ok({"secret", "set", "other", "KEY"}, "swordfish");
    StockExecutor stock(*m_site);
    stock.token = "the-other-token";
    stock.post("registry", stock.registration("other"), stock.token);
    m_site->apply("jobs: [{name: j, group: other, script: {source: x}}]");
    const RunId id = m_site->startRun("other/j");
    QTRY_COMPARE(stock.triggers.size(), 1);
    QVERIFY(!QJsonDocument(stock.triggers[0]).toJson().contains("swordfish"));
    stock.post("callback", R"([{"handleCode":500,"handleMsg":"bad swordfish","logId":)" + id.text().toLatin1() + "}]",
               stock.token);
    QCOMPARE(m_site->run(id).message, "bad ***");

    QVERIFY(m_site->ok({"secrets", "g"}).contains("PEM"));
    for (QDirIterator files(m_site->path({}), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QFileInfo file = files.nextFileInfo();
        const QByteArray content = readFile(file.filePath());
        QVERIFY2(!content.contains("hunter2") && !content.contains("swordfish") && !content.contains(token.toLatin1()),
                 qPrintable(file.filePath()));
        QVERIFY2(file.suffix() == "yaml" || !(file.permissions() & (QFile::ReadGroup | QFile::ReadOther)),
                 qPrintable(file.filePath()));
    }
    m_site->apply("jobs: [{name: j, group: other, handler: h, param: use swordfish}]");
    QVERIFY(m_site->ok({"audit", "--json", "--limit", "1"}).contains(R"("param":"use ***")"));
}

void SecretsTest::saysWhenTheKeyIsWrongAndCanDoWithoutIt()
{
    newGroupToken();
    m_site->ok({"secret", "set", "g", "KEY"}, "hunter2");
    m_site->admin().stop();
    VERIFY_CONTAINS(startAdmin({"forget-secrets"}).errors, "nothing was dropped");
    QVERIFY(QFile::remove(m_site->path("admin/secrets.key")));
    VERIFY_CONTAINS(startAdmin({}).errors, "the key of the secrets in the database is missing");
    QVERIFY(!QFile::exists(m_site->path("admin/secrets.key")));
    writeFile(m_site->path("admin/secrets.key"), QByteArray(64, 'a'));
    VERIFY_CONTAINS(startAdmin({}).errors, "this is not the key of the secrets in the database");
    QCOMPARE(startAdmin({"forget-secrets"}).output, "g has no secrets now, and takes the global executor token\n");
    m_site->startAdmin();
    QCOMPARE(m_site->ok({"secrets", "g", "--json"}), "[]\n");
}

void SecretsTest::followsNoRedirect()
{
    StockExecutor target(*m_site);
    HttpServer redirector(
        [&](const HttpRequest &) { return HttpResponse{307, {{"Location", target.address.toLatin1() + "run"}}}; });
    m_site->apply("groups: [{name: g, addresses: ['"
                  + must(redirector.listen({QHostAddress::LocalHost})).url().toLatin1() + "']}]");
    VERIFY_CONTAINS(m_site->cli({"run", "g/j", "--wait"}).errors, "HTTP status 307");
    QVERIFY(target.paths.isEmpty());
}

void SecretsTest::endsAGroupsWeakTokenWithTheUnsafeSetting()
{
    m_site->admin().stop();
    {
        ChildProcess unsafe(buildPath("bin/carillon-admin"),
                            {"--data", m_site->path("admin"), "--listen", u"127.0.0.1:%1"_s.arg(m_site->port()),
                             "--unsafe-allow-weak-executor-token", "on"});
        unsafe.waitForLog("listening on");
        m_site->ok({"group-token", "set", "g", "--stdin"}, "\n");
        VERIFY_CONTAINS(m_site->cli({"secret", "set", "g", "KEY"}, "hunter2").errors, "a token that everybody knows");
    }
    m_site->startAdmin();
    const StockExecutor executor(*m_site);
    for (const QString &token : {QString(), testExecutorToken})
        QCOMPARE(executor.post("registry", executor.registration("g"), token)["code"], 500);
}

void SecretsTest::takesResultsFromAnExecutorThatStillHoldsOneOfItsFormerGroup()
{
    RunningExecutor &executor = m_site->addExecutor("g");
    m_site->apply("jobs: [{name: j, group: g, script: {source: 'sleep 600'}}, {name: j, group: other, script: {source: "
                  "'true'}}]");
    m_site->waitForState(m_site->startRun("g/j"), RunState::Running);
    executor.process->crash();
    newGroupToken();
    executor.flags << "--group" << "other";
    executor.start();
    QCOMPARE(m_site->cli({"run", "other/j", "--wait"}).exitCode, 0);
    QVERIFY(!executor.process->errors().contains("refused"));
}

void SecretsTest::masksAHandlersLogAndAnAuditFromBeforeAndAfterAMove()
{
    HttpServer service([](const HttpRequest &) { return HttpResponse::text(200, "key=swordfish"); });
    const QByteArray url = must(service.listen({QHostAddress::LocalHost})).url().toLatin1();
    m_site->apply("jobs: [{name: j, group: g, handler: httpJobHandler, title: swordfish, param: '" + url + "'}]");
    m_site->addExecutor("g", {}, {{"CARILLON_EXECUTOR_TOKEN", newGroupToken()}});
    m_site->ok({"secret", "set", "g", "KEY"}, "swordfish");
    QCOMPARE(m_site->ok({"logs", m_site->startRun("g/j", {"--wait"}).text()}), "key=***\n");

    const JobUpdate move{{{.name = "moved", .group = "other", .handler = "h"}}, 2};
    must(outcomeOf<Job>([&](auto context, auto done) { m_site->api().updateJob({1}, move, context, done); }));
    QVERIFY(!m_site->ok({"audit", "--json"}).contains("swordfish"));
    for (const QString &group : QStringList{"g", "other"})
        QVERIFY(m_site->ok({"audit", "--group", group, "--json", "--limit", "1"}).contains(R"("title":"***")"));
}

QTEST_GUILESS_MAIN(SecretsTest)
#include "tst_secrets.moc"
