#include "stockexecutor.h"

#include <QJsonDocument>

using namespace carillon;

namespace {

QJsonObject resultFor(const QJsonObject &trigger, int code, const QString &message = {})
{
    return {{"logId", trigger["logId"]},
            {"logDateTim", trigger["logDateTime"]},
            {"handleCode", code},
            {"handleMsg", message}};
}

} // namespace

/// Both daemons against peers that know only XXL-JOB's protocol.
class StockProtocolTest : public QObject
{
    Q_OBJECT

private slots:
    void servesAStockExecutor_data();
    void servesAStockExecutor();
    void storesABatchWithAHugeMessageOnceHoweverOftenItComes();
    void followsAStockLogWithoutLosingTheRestOfAnUnfinishedLine();
    void probesSideBySideAndChoosesInOrder();
    void takesAStockAdminsCalls();
};

void StockProtocolTest::servesAStockExecutor_data()
{
    QTest::addColumn<QByteArray>("prefix");
    QTest::newRow("at the root") << QByteArray();
    QTest::newRow("under the context path") << "xxl-job-admin/"_ba;
}

void StockProtocolTest::servesAStockExecutor()
{
    QFETCH(QByteArray, prefix);
    Deployment site;
    StockExecutor executor(site, prefix);
    QCOMPARE(executor.post("registry", executor.registration("g"), "wrong")["code"], 500);
    QCOMPARE(executor.post("registry", executor.registration(""))["code"], 500);
    QCOMPARE(site.ok({"executors", "--json"}), "[]\n");
    executor.join("g");

    site.apply("jobs: [{name: j, group: g, handler: report, param: p, env: {PRIVATE: x}, timeout: 1m}]");
    const RunId id = site.startRun("j");
    QTRY_COMPARE(executor.triggers.size(), 1);
    const Run running = site.waitForState(id, RunState::Running);
    QCOMPARE(executor.triggers[0]["logDateTime"].toInteger(), toEpochMs(*running.sentAt));
    QCOMPARE(executor.triggers[0]["glueType"], "BEAN");
    QCOMPARE(executor.triggers[0]["executorTimeout"], 60);
    QVERIFY(!executor.triggers[0].contains("carillon"));

    const QByteArray callback = QJsonDocument(QJsonArray{resultFor(executor.triggers[0], 200)}).toJson();
    QCOMPARE(executor.post("callback", callback, "wrong")["code"], 500);
    QCOMPARE(executor.post("callback", callback)["code"], 200);
    site.admin().crash(); // What was acknowledged is stored.
    site.startAdmin();
    QCOMPARE(site.run(id).state, RunState::Succeeded);

    QCOMPARE(executor.post("registryRemove", executor.registration("g"))["code"], 200);
    QCOMPARE(*site.run(site.startRun("j")).reason, Reason::NoExecutor);
}

void StockProtocolTest::storesABatchWithAHugeMessageOnceHoweverOftenItComes()
{
    Deployment site;
    StockExecutor executor(site);
    executor.join("g");
    site.apply("jobs:\n- {name: j, group: g, handler: h, retries: 1, backoff: 1h, children: [other/child]}\n"
               "- {name: child, group: other, handler: h}");
    for (int run = 0; run < 3; ++run)
        site.startRun("j");
    QTRY_COMPARE(executor.triggers.size(), 3);

    const QString huge = u"\"'\\😀👍🏽"_s.repeated((1 << 20) / 15 + 1);
    QVERIFY(huge.toUtf8().size() > 1 << 20);
    const QJsonArray batch{resultFor(executor.triggers[0], 200, "first"), resultFor(executor.triggers[1], 500, huge),
                           resultFor(executor.triggers[2], 200, "last")};
    for (int attempt = 0; attempt < 2; ++attempt)
        QCOMPARE(executor.post("callback", QJsonDocument(batch).toJson())["code"], 200);

    const std::vector<Run> runs = site.runsOf("j");
    QCOMPARE(statesOf(runs), "succeeded failed succeeded pending/backoff");
    QCOMPARE(runs[0].message + runs[2].message, "firstlast");
    const QString kept = runs[1].message.chopped(1);
    QVERIFY(kept.size() > 14'900 && kept.size() < 15'000 && huge.startsWith(kept) && kept.isValidUtf16());
    QVERIFY(!kept.endsWith(u"👍"_s));
    QCOMPARE(site.runsOf("child").size(), 2U);
}

void StockProtocolTest::followsAStockLogWithoutLosingTheRestOfAnUnfinishedLine()
{
    Deployment site;
    StockExecutor executor(site);
    executor.join("g");
    site.apply("jobs: [{name: j, group: g, handler: h}]");
    const RunId id = site.startRun("j");
    ChildProcess follower(buildPath("bin/carillon"), {"logs", id.text(), "-f"}, site.clientVariables());
    executor.log = "één\ntw";
    QTRY_COMPARE(follower.output(), "één\ntw");
    executor.log += "o\n" + QByteArray("many\n").repeated(300'000) + "last\n";
    site.ok({"kill", id.text()});
    QTRY_VERIFY(executor.paths.contains("/kill"));
    executor.post("callback", QJsonDocument(QJsonArray{resultFor(executor.triggers[0], 500)}).toJson());
    QCOMPARE(follower.waitForExit(), 0);
    QVERIFY(follower.output() == executor.log);
    QCOMPARE(site.ok({"logs", id.text(), "--tail", "7"}), "y\nlast\n");
    QCOMPARE(site.run(id).state, RunState::Killed);

    executor.log = QByteArray(17 << 20, 'x');
    VERIFY_CONTAINS(site.cli({"logs", id.text()}).errors, "the reply is larger than the limit");
}

void StockProtocolTest::probesSideBySideAndChoosesInOrder()
{
    Deployment site;
    std::array<StockExecutor, 5> executors{StockExecutor(site), StockExecutor(site), StockExecutor(site),
                                           StockExecutor(site), StockExecutor(site)};
    QStringList addresses;
    for (const StockExecutor &executor : executors)
        addresses.append(executor.address);
    executors[0].isSilent = executors[1].isSilent = executors[2].isBusy = true;
    site.apply("groups: [{name: g, addresses: ['" + addresses.join("', '").toLatin1()
               + "']}]\n"
                 "jobs: [{name: idle, group: g, handler: h, route: busyover}, {name: alive, group: g, handler: h, "
                 "route: failover}]");

    const RunId idle = site.startRun("idle");
    QTRY_VERIFY(executors[4].paths.contains("/idleBeat"));
    QCOMPARE(*site.run(idle).reason, Reason::Probing);
    QTRY_COMPARE_WITH_TIMEOUT(executors[3].triggers.size(), 1, 20'000);
    site.startRun("alive");
    QTRY_COMPARE(executors[2].triggers.size(), 1);
}

void StockProtocolTest::takesAStockAdminsCalls()
{
    Deployment site;
    const QString address = site.addExecutor("g").address;
    const auto call = [&](const QByteArray &path, const QByteArray &body, const QString &token = testExecutorToken) {
        const HttpCall request{.target = path, .headers = {{"XXL-JOB-ACCESS-TOKEN", token.toLatin1()}}, .body = body};
        return QJsonDocument::fromJson(must(callServer(address, request)).body).object();
    };
    const QByteArray now = QByteArray::number(toEpochMs(SystemClock().now()));
    const QByteArray trigger = R"({"jobId":5,"executorBlockStrategy":"DISCARD_LATER","logId":%,"logDateTime":)" + now
        + R"(,"glueType":"GLUE_SHELL","glueSource":"echo one\r\necho two\r\nsleep 600","glueUpdatetime":1})";

    QCOMPARE(call("beat", R"("")")["code"], 200);
    QCOMPARE(call("run", QByteArray(trigger).replace('%', "70"), "wrong")["code"], 500);
    VERIFY_CONTAINS(call("nothing", {})["msg"].toString(), "uri-mapping(/nothing) not found");
    QCOMPARE(call("idleBeat", R"({"jobId":5})")["code"], 200);
    QCOMPARE(call("run", QByteArray(trigger).replace('%', "77"))["code"], 200);
    QCOMPARE(call("run", QByteArray(trigger).replace('%', "78"))["code"], 500);
    QCOMPARE(call("idleBeat", R"({"jobId":5})")["code"], 500);

    const QByteArray logRequest = R"({"logId":77,"fromLineNum":2,"logDateTim":)" + now.chopped(3) + "000}";
    QTRY_COMPARE(call("log", logRequest)["content"].toObject()["logContent"], "two\n");
    QCOMPARE(call("kill", R"({"jobId":5})")["code"], 200);
    QTRY_COMPARE(call("idleBeat", R"({"jobId":5})")["code"], 200);
    QCOMPARE(call("log", logRequest)["data"].toObject()["isEnd"], true);
}

QTEST_GUILESS_MAIN(StockProtocolTest)
#include "tst_stockprotocol.moc"
