#include "admin.h"
#include "deployment.h"
#include "descriptions.h"
#include "jobfile.h"
#include "operations.h"
#include "webhookreceiver.h"

#include <QJsonDocument>

using namespace carillon;

namespace {

/// What another implementation of JSON Schema has against the instance. Empty if it is valid.
QString objectionsTo(const QByteArray &instance, const QJsonObject &schema)
{
    const QTemporaryDir folder;
    writeFile(folder.filePath("schema.json"), QJsonDocument(schema).toJson());
    const Finished validator =
        runToEnd("/usr/bin/python3", {sourcePath("tests/schemas/validate.py"), folder.filePath("schema.json")}, {}, 60s,
                 instance);
    if (validator.exitCode != 0)
        abandon(validator.errors);
    return QString::fromUtf8(validator.output);
}

/// So that a key of an answer that the description lacks is noticed.
QJsonValue withoutRoomForMoreKeys(const QJsonValue &schemas)
{
    QJsonObject strict = schemas.toObject();
    for (QJsonValueRef each : strict) {
        QJsonObject schema = each.toObject();
        schema.insert("additionalProperties", false);
        each = schema;
    }
    return strict;
}

HttpCall exampleOf(const Operation &operation, const QByteArray &token)
{
    // These act on what an earlier example has made.
    static const QMap<QString, QByteArray> ids{{"deleteJob", "2"},     {"killRun", "2"},    {"deleteGroup", "2"},
                                               {"deleteChannel", "2"}, {"updateUser", "2"}, {"revokeToken", "2"},
                                               {"deleteUser", "2"}};
    const QByteArray path = operation.path.sliced(1).replace("{}", ids.value(operation.id, "1"));
    // The forecast looks at most a year ahead.
    const QByteArray today = formatInstant(SystemClock().now()).toLatin1().first(10);
    const QByteArray soon = formatInstant(SystemClock().now() + 48h).toLatin1().first(10);
    const QByteArray input = QByteArray(operation.example).replace("2027-03-14", today).replace("2027-03-15", soon);
    const bool isGet = operation.method == "GET";
    return {operation.method,
            isGet ? path + '?' + queryOfJson(input) : path,
            {{"Authorization", "Bearer " + token}},
            isGet ? QByteArray() : input};
}

} // namespace

/// The files in resources/schemas, against the code and against a running admin.
class SchemasTest : public QObject
{
    Q_OBJECT

private slots:
    void theFilesAreCurrent();
    void describesEveryRouteAndNoOther();
    void describesWhatTheAdminTakesAndAnswers();
    void agreesWithTheReaderOfJobFiles_data();
    void agreesWithTheReaderOfJobFiles();
};

void SchemasTest::theFilesAreCurrent()
{
    for (const auto &[path, content] : schemaFiles())
        QVERIFY2(readFile(sourcePath(path)) == content, qPrintable(path + " is out of date; run ./dev schemas"));
}

void SchemasTest::describesEveryRouteAndNoOther()
{
    const QTemporaryDir folder;
    const SystemClock clock;
    const Admin admin({.dataFolder = folder.path()}, must(DataFolder::open(folder.path(), "admin")), clock);
    QSet<QByteArray> served;
    for (const ApiRoute &route : admin.routes().routes()) {
        if (route.path.startsWith("/v1/"))
            served.insert(route.method + ' ' + route.path);
    }
    QSet<QByteArray> described;
    for (const Operation &operation : allOperations())
        described.insert(operation.method + ' ' + operation.path);
    QCOMPARE((served - described).values(), QByteArrayList());
    QCOMPARE((described - served).values(), QByteArrayList());
}

void SchemasTest::describesWhatTheAdminTakesAndAnswers()
{
    const WebhookReceiver slack;
    Deployment site;
    site.addExecutor("billing", {"--stop-timeout", "1s", "--kill-grace", "1s"});
    site.ok({"channel", "add", "ops", "slack", "--all-groups"}, slack.url("hook").toLatin1());
    site.apply("jobs: [{name: report, group: billing, script: {source: 'echo a; test -n \"$1\" && sleep 30'}}]");
    QCOMPARE(site.waitForFire(site.startRun("report")), RunState::Failed);

    const QJsonObject api = openApiDescription();
    const QJsonValue failure = api["components"]["responses"]["Failure"]["content"]["application/json"]["schema"];
    QJsonObject schemas;
    QJsonObject instances;
    QByteArray signIn;
    for (const Operation &operation : allOperations()) {
        if (operation.id == "streamChanges")
            continue;
        const bool isOwn = operation.path.startsWith("/v1/session") && !signIn.isEmpty();
        const HttpResponse response = site.request(exampleOf(operation, isOwn ? signIn : testAdminToken.toLatin1()));
        const QJsonValue described =
            api["paths"][openApiPathOf(operation.path)][QString::fromLatin1(operation.method.toLower())];
        const QJsonValue content = described["responses"]["200"]["content"];
        const QJsonObject body = QJsonDocument::fromJson(response.body).object();
        // Nothing has been imported here, so the cut-over shows the form of a refusal.
        const bool isRefused = operation.path == "/v1/cutover" && response.status == 409;
        QVERIFY2(response.status == 200 || isRefused,
                 qPrintable(operation.id + ": " + QString::fromUtf8(response.body)));
        QCOMPARE(content.toObject().keys(),
                 QStringList(QString::fromLatin1(headerValue(response.headers, "Content-Type")).section(u';', 0, 0)));
        if (operation.id == "signIn")
            signIn = body["token"].toString().toLatin1();
        if (operation.answer) {
            schemas.insert(operation.id, isRefused ? failure : content["application/json"]["schema"]);
            instances.insert(operation.id, body);
        }
        if (const QJsonValue request = described["requestBody"]["content"]["application/json"]; request.isObject()) {
            schemas.insert(operation.id + " request", request["schema"]);
            instances.insert(operation.id + " request", QJsonDocument::fromJson(operation.example).object());
        }
    }

    const QJsonObject all{
        {"properties", schemas},
        {"components", QJsonObject{{"schemas", withoutRoomForMoreKeys(api["components"]["schemas"])}}}};
    QCOMPARE(objectionsTo(QJsonDocument(instances).toJson(), all), "");
    instances.insert("getJob", instances["getRun"]);
    VERIFY_CONTAINS(objectionsTo(QJsonDocument(instances).toJson(), all), "getJob");
}

void SchemasTest::agreesWithTheReaderOfJobFiles_data()
{
    QTest::addColumn<QByteArray>("file");
    QTest::addColumn<bool>("isValid");
    const auto job = [](const char *name, const QByteArray &keys, bool isValid) {
        QTest::newRow(name) << QByteArray("jobs: [{name: a, group: g, " + keys + "}]") << isValid;
    };
    QTest::newRow("the examples") << readFile(sourcePath("resources/examples/jobs.yaml")) << true;
    QTest::newRow("anchors") << "x-usual: &u {group: g, handler: h}\njobs: [{<<: *u, name: a}]"_ba << true;
    QTest::newRow("a misspelt list") << "job: []"_ba << false;
    QTest::newRow("a file that would prune by itself") << "{jobs: [], prune: true}"_ba << false;
    job("every key",
        "title: t, owner: o, emails: [a@b.example], schedule: {cron: '@daily', zone: UTC}, script: {language: php, "
        "source: x}, param: 007, env: {A: 1}, workdir: /, route: lru, overlap: skip, concurrency: 2, misfire: all, "
        "grace: "
        "1h30m, timeout: 0, retries: 1, backoff: 1.5s, retryUnconfirmed: true, children: [], enabled: false, "
        "retention: 90d, "
        "alarms: {channels: [c], longerThan: 5m, successBy: {every: 26h}}",
        true);
    job("a window and parents",
        "handler: h, labels: [a], calendar: {name: cn, days: days-off}, startDate: '2027-01-01', endDate: "
        "'2028-01-01', "
        "jitter: 5m, zone: UTC, paramTemplate: true, after: {jobs: [b, c], needs: any, 'on': failure, wait: 2h}",
        true);
    job("a misspelt key", "handler: h, retry: 1", false);
    job("a misspelt choice", "handler: h, route: roundrobin", false);
    job("a duration without a unit", "handler: h, timeout: 10", false);
    job("two schedules", "handler: h, schedule: {every: 1m, delay: 1m}", false);
    job("nothing to run", "title: t", false);
    job("a script and a handler", "handler: h, script: {source: x}", false);
    job("a script without a source", "script: {language: shell}", false);
    job("one child that is no list", "handler: h, children: b", false);
}

void SchemasTest::agreesWithTheReaderOfJobFiles()
{
    QFETCH(QByteArray, file);
    QFETCH(bool, isValid);
    const QTemporaryDir folder;
    writeFile(folder.filePath("jobs.yaml"), file);
    const Result<JobFile> read = JobFile::read(folder.filePath("jobs.yaml"));
    QVERIFY2(bool(read) == isValid, qPrintable(problemOf(read)));
    const QString objections = objectionsTo(file, jobFileSchema());
    QVERIFY2(objections.isEmpty() == isValid, qPrintable(objections));
}

QTEST_GUILESS_MAIN(SchemasTest)
#include "tst_schemas.moc"
