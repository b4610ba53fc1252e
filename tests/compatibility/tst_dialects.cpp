#include "deployment.h"
#include "modelpeer.h"

#include <QJsonArray>

using namespace carillon;

namespace {

enum class Version { V22, V23, V33, V35 };

const HttpHeader token{"XXL-JOB-ACCESS-TOKEN", testExecutorToken.toLatin1()};
const QJsonObject success{{"code", 200}};

QJsonObject failure(const QString &message)
{
    return {{"code", 500}, {"msg", message}};
}

/// A Java executor that takes only what its version takes.
class JavaExecutor
{
public:
    JavaExecutor(const Deployment &site, Version version) : m_site(site), m_version(version) {}

    QJsonValue post(const QByteArray &endpoint, const QJsonValue &body) const
    {
        HttpHeaders headers{token, {"User-Agent", "Java/17.0.15"}};
        if (m_version == Version::V35)
            headers.append(HttpHeader{"XXL-JOB-APPNAME", "g"});
        return postJson(m_site.url(), (m_version < Version::V33 ? "xxl-job-admin/api/" : "api/") + endpoint, headers,
                        body);
    }

    void join() const { QCOMPARE(post("registry", registrationOf("g", peer.address))["code"], 200); }

    void report(const QJsonValue &trigger, int code) const
    {
        QJsonObject result{{"logId", trigger["logId"]}, {timeKey(), trigger["logDateTime"]}};
        if (m_version == Version::V22) {
            result["executeResult"] = QJsonObject{{"code", code}, {"msg", "完成"}};
        } else {
            result["handleCode"] = code;
            result["handleMsg"] = "完成";
        }
        const QJsonArray list{result};
        QCOMPARE(post("callback",
                      m_version == Version::V35 ? QJsonValue(QJsonObject{{"callbackList", list}}) : list)["code"],
                 200);
    }

    ModelPeer peer{std::bind_front(&JavaExecutor::answer, this)};
    QList<QJsonValue> triggers;
    bool isBusy = false;

private:
    QString timeKey() const { return m_version == Version::V35 ? u"logDateTime"_s : u"logDateTim"_s; }

    QJsonValue answer(const ModelPeer::Call &call)
    {
        if (m_version == Version::V35 && headerValue(call.headers, "XXL-JOB-APPNAME") != "g")
            return failure("accessToken or appname is missing");
        if (headerValue(call.headers, token.name) != token.value)
            return failure("The access token is wrong.");
        if (call.path == "/beat" || call.path == "/kill" || call.path == "/idleBeat")
            return call.path == "/idleBeat" && isBusy ? failure("busy") : success;
        if (call.path == "/log")
            return readLog(call.body);
        if (call.path != (m_version == Version::V35 ? "/trigger" : "/run"))
            return failure("invalid request, uri-mapping(" + QString::fromLatin1(call.path) + ") not found.");
        if (m_version < Version::V33 && call.body["glueType"] == "GLUE_PYTHON2")
            return failure("glueType[GLUE_PYTHON2] is not valid.");
        triggers.append(call.body);
        return success;
    }

    QJsonValue readLog(const QJsonValue &request) const
    {
        const auto trigger =
            std::ranges::find(triggers, request["logId"], [](const QJsonValue &each) { return each["logId"]; });
        if ((*trigger)["logDateTime"] != request[timeKey()])
            return failure("it is in another day's folder");
        const int from = request["fromLineNum"].toInt();
        const QString text = QStringList{u"第一\n"_s, "second\n"}.mid(from - 1).join(QString());
        const QJsonObject lines{{"fromLineNum", from},
                                {"toLineNum", text.isEmpty() && m_version >= Version::V33 ? 0 : 2},
                                {"logContent", text}};
        return QJsonObject{{"code", 200}, {m_version < Version::V33 ? u"content"_s : u"data"_s, lines}};
    }

    const Deployment &m_site;
    Version m_version;
};

} // namespace

/// The admin against executors of each JSON dialect, and against the quirks of other people's.
class DialectsTest : public QObject
{
    Q_OBJECT

private slots:
    void conforms_data();
    void conforms();
    void findsTheDialectOfATypedInAddress_data();
    void findsTheDialectOfATypedInAddress();
    void servesAllDialectsInOneBroadcast();
    void copesWithTheGoExecutor();
    void copesWithThePythonExecutor();
};

void DialectsTest::conforms_data()
{
    QTest::addColumn<Version>("version");
    QTest::addColumn<QString>("speaks");
    QTest::addColumn<QString>("python");
    QTest::newRow("2.2") << Version::V22 << "xxl-job-2.2" << "GLUE_PYTHON";
    QTest::newRow("2.3 to 3.1") << Version::V23 << "xxl-job-2.2" << "GLUE_PYTHON";
    QTest::newRow("3.3 and 3.4") << Version::V33 << "xxl-job-2.2" << "GLUE_PYTHON2";
    QTest::newRow("3.5") << Version::V35 << "xxl-job-3.5" << "GLUE_PYTHON2";
}

void DialectsTest::conforms()
{
    QFETCH(Version, version);
    Deployment site;
    JavaExecutor executor(site, version);
    executor.join();
    const QJsonValue listed = jsonOf(site.ok({"executors", "--json"}))[0]["executors"][0];
    QTEST(listed["dialect"].toString(), "speaks");
    QCOMPARE(listed["lacks"], jsonOf(R"(["kill-one-run", "variables", "safe-resend"])"));

    site.apply(R"(
jobs:
- {name: plain, group: g, handler: h}
- {name: python, group: g, script: {language: python2, source: '"glueType":"GLUE_PYTHON2"'}}
- {name: failover, group: g, handler: h, route: failover}
- {name: busyover, group: g, handler: h, route: busyover})");
    const auto start = [&](const QString &job) {
        const RunId id = site.startRun(job);
        site.waitForState(id, RunState::Running);
        return id;
    };
    for (const auto &[code, state] :
         {std::pair(200, RunState::Succeeded), {500, RunState::Failed}, {502, RunState::TimedOut}}) {
        const RunId id = start("plain");
        executor.report(executor.triggers.last(), code);
        QCOMPARE(site.waitForState(id, state).message, u"完成"_s);
        QCOMPARE(site.ok({"logs", id.text()}), "第一\nsecond\n");
    }

    const RunId killed = start("python");
    QTEST(executor.triggers.last()["glueType"].toString(), "python");
    QCOMPARE(executor.triggers.last()["glueSource"], R"("glueType":"GLUE_PYTHON2")");
    site.ok({"kill", killed.text()});
    QTRY_COMPARE(executor.peer.received("/kill").value(0)["jobId"], executor.triggers.last()["jobId"]);
    executor.report(executor.triggers.last(), 500);
    site.waitForState(killed, RunState::Killed);

    start("failover");
    QVERIFY(!executor.peer.received("/beat").isEmpty());
    executor.isBusy = true;
    const RunId waiting = site.startRun("busyover");
    QTRY_COMPARE(site.run(waiting).reason, Reason::AllBusy);
    executor.isBusy = false;
    site.waitForState(waiting, RunState::Running);
    QCOMPARE(executor.triggers.size(), 6);

    QCOMPARE(executor.post("registryRemove", registrationOf("g", executor.peer.address))["code"], 200);
    VERIFY_CONTAINS(QString::fromUtf8(site.ok({"executors"})), "gone");
}

void DialectsTest::findsTheDialectOfATypedInAddress_data()
{
    QTest::addColumn<Version>("version");
    QTest::addColumn<QString>("scheme");
    QTest::addColumn<QString>("speaks");
    QTest::newRow("3.5") << Version::V35 << "http://" << "xxl-job-3.5";
    QTest::newRow("2.3, typed without its scheme") << Version::V23 << "" << "xxl-job-2.2";
    QTest::newRow("3.5, typed without its scheme") << Version::V35 << "" << "xxl-job-3.5";
}

void DialectsTest::findsTheDialectOfATypedInAddress()
{
    QFETCH(Version, version);
    QFETCH(QString, scheme);
    Deployment site;
    JavaExecutor executor(site, version);
    site.ok({"group", "add", "g", "--address", QString(executor.peer.address).replace("http://", scheme)});
    site.apply("jobs: [{name: j, group: g, handler: h}]");
    site.waitForState(site.startRun("j"), RunState::Running);
    QTEST(jsonOf(site.ok({"executors", "--json"}))[0]["executors"][0]["dialect"].toString(), "speaks");

    site.admin().stop();
    site.startAdmin();
    const qsizetype calls = executor.peer.calls.size();
    site.waitForState(site.startRun("j"), RunState::Running);
    QCOMPARE(executor.triggers.size(), 2);
    QCOMPARE(std::ranges::count_if(executor.peer.calls.sliced(calls),
                                   [](const auto &call) { return call.path != "/idleBeat"; }),
             1);
}

void DialectsTest::servesAllDialectsInOneBroadcast()
{
    Deployment site;
    site.addExecutor("g");
    std::deque<JavaExecutor> executors;
    for (const Version version : {Version::V22, Version::V23, Version::V33, Version::V35})
        executors.emplace_back(site, version).join();
    site.apply("jobs: [{name: j, group: g, script: {source: 'true'}, route: broadcast}]");
    const RunId fire = site.startRun("j");
    for (const JavaExecutor &executor : executors) {
        QTRY_COMPARE(executor.triggers.size(), 1);
        QCOMPARE(executor.triggers[0]["broadcastTotal"], 5);
        executor.report(executor.triggers[0], 200);
    }
    QCOMPARE(site.waitForFire(fire), RunState::Succeeded);
}

void DialectsTest::copesWithTheGoExecutor()
{
    Deployment site;
    QJsonValue running;
    const auto resultFor = [](const QJsonValue &trigger, int code, const QString &message) {
        return QJsonArray{QJsonObject{{"logId", trigger["logId"]},
                                      {"handleCode", code},
                                      {"handleMsg", message},
                                      {"executeResult", QJsonObject{{"code", code}, {"msg", message}}}}};
    };
    const ModelPeer executor([&](const ModelPeer::Call &call) -> QJsonValue {
        if (call.path != "/run")
            return success;
        if (call.body["executorHandler"] != "h" || !running.isNull())
            return resultFor(call.body, 500,
                             running.isNull() ? u"Task not registered"_s : u"There are tasks running"_s);
        running = call.body;
        return success;
    });
    const HttpHeaders headers{token, {"User-Agent", "Go-http-client/1.1"}};
    const auto succeed = [&] {
        postJson(site.url(), "api/callback", headers, resultFor(std::exchange(running, {}), 200, "done"));
    };
    postJson(site.url(), "api/registry", headers, registrationOf("g", executor.address.chopped(1)));
    VERIFY_CONTAINS(QString::fromUtf8(site.ok({"executors"})), QRegularExpression("3.4, Go +Cannot: run scripts"));
    site.apply("jobs: [{name: j, group: g, handler: h}, {name: slow, group: g, handler: h, timeout: 1s, retries: 1}, "
               "{name: replace, group: g, handler: h, overlap: replace}, {name: "
               "unknown, group: g, handler: x}]");
    QCOMPARE(site.waitForState(site.startRun("unknown"), RunState::Failed).message, "Task not registered");

    const RunId first = site.startRun("j");
    const RunId second = site.startRun("j");
    QTRY_COMPARE(site.run(second).reason, Reason::ExecutorFull);
    succeed();
    site.waitForState(first, RunState::Succeeded);
    site.waitForState(second, RunState::Running);
    site.ok({"kill", second.text()});
    succeed();
    site.waitForState(second, RunState::Killed);

    // It would report the replaced run under the id of the new one.
    const RunId replaced = site.waitForState(site.startRun("replace"), RunState::Running).id;
    const RunId replacement = site.startRun("replace");
    QTRY_COMPARE(executor.received("/kill").size(), 2);
    QCOMPARE(executor.received("/run").last()["logId"].toInteger(), replaced.value);
    succeed();
    site.waitForState(replacement, RunState::Running);
    succeed();
    QCOMPARE(statesOf(site.runsOf("replace")), "killed/replaced succeeded");

    const Run slow = site.waitForState(site.startRun("slow"), RunState::Running);
    QTRY_VERIFY(SystemClock().now() > *slow.sentAt + 1s);
    succeed();
    QCOMPARE(statesOf(site.runsOf("slow")), "timed-out");
}

void DialectsTest::copesWithThePythonExecutor()
{
    constexpr int lines = 2500;
    Deployment site;
    const ModelPeer executor([&](const ModelPeer::Call &call) -> QJsonValue {
        const int from = call.body["fromLineNum"].toInt();
        const int to = std::min(from + 999, lines);
        QString text;
        for (int line = from; line <= to; ++line)
            text += QString::number(line) + u'\n';
        const QJsonObject page{
            {"fromLineNum", from}, {"toLineNum", std::max(from, to)}, {"logContent", text}, {"isEnd", to == lines}};
        return call.path == "/log" ? QJsonObject{{"code", 200}, {"content", page}}
                                   : QJsonObject{{"code", 200}, {"msg", "Running"}};
    });
    const HttpHeaders headers{token, {"XXL-RPC-ACCESS-TOKEN", token.value}, {"User-Agent", "Python/3.11 aiohttp/3.9"}};
    postJson(site.url(), "api/registry", headers, registrationOf("g", executor.address));
    site.apply("jobs: [{name: j, group: g, handler: h, timeout: 1s}]");
    const Run run = site.waitForState(site.startRun("j"), RunState::Running);
    QTRY_VERIFY(SystemClock().now() > *run.sentAt + 1s);
    postJson(site.url(), "api/callback", headers,
             QJsonArray{QJsonObject{
                 {"logId", run.id.value}, {"logDateTim", 1}, {"handleCode", 500}, {"handleMsg", "TimeoutError"}}});
    site.waitForState(run.id, RunState::TimedOut);

    const QByteArrayList log = site.ok({"logs", run.id.text()}).split('\n');
    QCOMPARE(log.size(), lines + 1);
    QCOMPARE(log[lines - 1], "2500");
    const QJsonValue rest =
        postJson(site.url(), "joblog/logDetailCat?fromLineNum=2501&logId=" + run.id.text().toLatin1(),
                 {{"Authorization", "Bearer " + testAdminToken.toLatin1()}}, QJsonObject())["content"];
    QCOMPARE(rest["toLineNum"], lines);
    QCOMPARE(rest["end"], true);
}

QTEST_GUILESS_MAIN(DialectsTest)
#include "tst_dialects.moc"
