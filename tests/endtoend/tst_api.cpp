#include "changewatcher.h"
#include "deployment.h"

#include <QDirIterator>

using namespace carillon;

class ApiTest : public QObject
{
    Q_OBJECT

    static HttpResponse call(const Deployment &site, const QByteArray &method, const QByteArray &target,
                             const QByteArray &body = {}, const HttpHeaders &more = {})
    {
        return site.request(
            {method, target, HttpHeaders{{"Authorization", "Bearer " + testAdminToken.toLatin1()}} + more, body});
    }

private slots:
    void generatesPrivateCredentialsThatWorkAndLast();
    void answersMistakesWithACodeAndTheField();
    void updatesByVersionAndRepeatsAnActionByKey();
    void resumesTheChangeFeedAfterARestart();
};

void ApiTest::generatesPrivateCredentialsThatWorkAndLast()
{
    const QTemporaryDir folder;
    const QString data = folder.filePath("data");
    const auto start = [&] {
        return std::make_unique<ChildProcess>(buildPath("bin/carillon-admin"),
                                              QStringList{"--data", data, "--listen", "127.0.0.1:0"});
    };
    std::unique_ptr<ChildProcess> admin = start();
    admin->waitForLog("listening on");
    const QString credentials = QString::fromUtf8(readFile(data + "/credentials.env"));
    const auto valueOf = [&](const QString &name) { return credentials.section(name + u'=', 1).section(u'\n', 0, 0); };
    QCOMPARE(admin->stop(), 0);
    admin = start();
    ApiClient api({QUrl(admin->waitForLog(R"(listening on (\S+))"))}, {}, valueOf("CARILLON_TOKEN").toLatin1());

    QCOMPARE(QString::fromUtf8(readFile(data + "/credentials.env")), credentials);
    QCOMPARE(valueOf("CARILLON_EXECUTOR_TOKEN").size(), 64);
    for (QDirIterator files(data, QDir::Files); files.hasNext();) {
        const QFileInfo file = files.nextFileInfo();
        QVERIFY2(!file.permission(QFile::ReadOther) && !file.permission(QFile::ReadGroup), qPrintable(file.fileName()));
        QVERIFY(file.suffix() == "env" || !readFile(file.filePath()).contains(valueOf("CARILLON_TOKEN").toLatin1()));
    }

    const auto session = [&] {
        return outcomeOf<Session>([&](auto context, auto done) { api.session(context, done); });
    };
    const auto signIn = [&](const SignIn &request) {
        return outcomeOf<Session>([&](auto context, auto done) { api.signIn(request, context, done); });
    };
    QCOMPARE(must(session()).user, "admin");
    QCOMPARE(signIn({"admin", "123456"}).error().code, ErrorCode::Unauthorized);
    QCOMPARE(signIn({"nobody", valueOf("CARILLON_PASSWORD")}).error().code, ErrorCode::Unauthorized);
    api.setToken(must(signIn({"admin", valueOf("CARILLON_PASSWORD")})).token.toLatin1());
    QVERIFY(session());
    must(outcomeOf<Nothing>([&](auto context, auto done) { api.signOut(context, done); }));
    QVERIFY(!session());
}

void ApiTest::answersMistakesWithACodeAndTheField()
{
    const Deployment site;
    QCOMPARE(site.request({"GET", "healthz"}).status, 200);
    QCOMPARE(site.request({"GET", "v1/jobs"}).status, 401);
    QCOMPARE(site.request({"GET", "v1/jobs", {{"Authorization", "Bearer " + testExecutorToken.toLatin1()}}}).status,
             401);
    QCOMPARE(call(site, "GET", "v1/jobs/x").status, 404);
    QCOMPARE(call(site, "GET", "v1/jobs/99999999999999999999").status, 404);
    QCOMPARE(call(site, "DELETE", "v1/runs").status, 405);
    QCOMPARE(
        call(site, "GET", "v1/jobs?limt=1").body,
        R"({"error":{"code":"invalid","subject":"limt","message":"unknown key \"limt\"; did you mean \"limit\"?"}})");
    VERIFY_CONTAINS(errorOf(call(site, "POST", "v1/apply", "{")).text(), "not valid JSON");
    QCOMPARE(errorOf(call(site, "POST", "v1/apply", R"({"jobs":[{"name":"a/b","group":"g","handler":"h"}]})")).subject,
             "jobs[0].name");
}

void ApiTest::updatesByVersionAndRepeatsAnActionByKey()
{
    Deployment site;
    site.addExecutor("g");
    site.apply("jobs: [{name: j, group: g, handler: h}]");
    const QByteArray update = R"({"name":"j","group":"g","script":{"source":"printf 0123456789"},"version":1})";
    QCOMPARE(call(site, "PUT", "v1/jobs/1", update).status, 200);
    QCOMPARE(call(site, "PUT", "v1/jobs/1", update).status, 409);
    for (int attempt = 0; attempt < 2; ++attempt)
        QVERIFY(call(site, "POST", "v1/jobs/1/run", {}, {{"Idempotency-Key", "k"}}).body.startsWith(R"({"id":1,)"));
    site.waitForFire({1});

    const HttpResponse range = call(site, "GET", "v1/runs/1/log?offset=-4&limit=3");
    QCOMPARE(range.body, "678");
    QCOMPARE(headerValue(range.headers, "Carillon-Log-Offset") + '/' + headerValue(range.headers, "Carillon-Log-Size"),
             "6/10");
    QCOMPARE(call(site, "GET", "v1/runs/1/log/stream", {}, {{"Last-Event-ID", "7"}}).body,
             "event: log\nid: 10\ndata: Nzg5\n\nevent: end\ndata: {}\n\n");
}

void ApiTest::resumesTheChangeFeedAfterARestart()
{
    Deployment site;
    ChangeWatcher watcher(site.api());
    int resets = 0;
    IdSet jobs;
    connect(&watcher, &ChangeWatcher::reset, this, [&] { ++resets; });
    connect(&watcher, &ChangeWatcher::changed, this, [&](const Change &change) { jobs.unite(change.jobs); });
    QTRY_COMPARE(resets, 1);
    site.apply("jobs: [{name: a, group: g, handler: h}]");
    QTRY_COMPARE(jobs.text(), "1");

    site.admin().crash();
    site.startAdmin();
    site.apply("jobs: [{name: b, group: g, handler: h}]");
    QTRY_COMPARE(jobs.text(), "1-2");
    QCOMPARE(resets, 1);
}

QTEST_GUILESS_MAIN(ApiTest)
#include "tst_api.moc"
