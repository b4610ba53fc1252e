#include "envelope.h"
#include "registration.h"
#include "serverevents.h"
#include "testing.h"
#include "trigger.h"

using namespace carillon;

class WireTest : public QObject
{
    Q_OBJECT

private slots:
    void writesATriggerAsStockExecutorsReadIt();
    void roundsATimeoutUpOnlyForStockExecutors();
    void readsEveryFormOfCallback_data();
    void readsEveryFormOfCallback();
    void keepsCarillonsOwnStatesBesideTheStockCodes();
    void readsEveryFormOfReply();
    void cutsEventsFromAnyChunks();
};

void WireTest::writesATriggerAsStockExecutorsReadIt()
{
    const Trigger trigger{.key = {{9'007'199'254'740'993}, {fromEpochMs(1'798'873'440'560)}},
                          .job = {7},
                          .script = Script{Language::Node, "x"},
                          .scriptSavedAt = fromEpochMs(5),
                          .param = u"\"中\"\n"_s,
                          .overlap = Overlap::Replace,
                          .timeout = 2s,
                          .shard = 1,
                          .shards = 3};
    const QByteArray json = toJson(trigger);
    QCOMPARE(json,
             R"({"jobId":7,"executorHandler":"","executorParams":"\"中\"\n","executorBlockStrategy":"COVER_EARLY",)"
             R"("executorTimeout":2,"logId":9007199254740993,"logDateTime":1798873440560,"glueType":"GLUE_NODEJS",)"
             R"("glueSource":"x","glueUpdatetime":5,"broadcastIndex":1,"broadcastTotal":3})");
    QVERIFY(must(fromWire<Trigger>(json)) == trigger);
}

void WireTest::roundsATimeoutUpOnlyForStockExecutors()
{
    const Trigger trigger{.key = {{1}}, .job = {1}, .timeout = 1500ms, .extras = TriggerExtras{.env = {{"A", "b"}}}};
    QVERIFY(toJson(trigger).contains(R"("executorTimeout":2,)"));
    QVERIFY(must(fromWire<Trigger>(toJson(trigger))) == trigger);
}

void WireTest::readsEveryFormOfCallback_data()
{
    QTest::addColumn<QByteArray>("body");
    QTest::addColumn<QString>("result");
    QTest::newRow("2.3 and later") << R"([{"logId":4,"logDateTim":1,"handleCode":200}])"_ba << "succeeded ";
    QTest::newRow("2.2") << R"([{"logId":4,"executeResult":{"code":500,"msg":"no"}}])"_ba << "failed no";
    QTest::newRow("wrapped") << R"({"callbackList":[{"logId":4,"handleCode":502,"handleMsg":null}]})"_ba
                             << "timed-out ";
    QTest::newRow("a code of the handler's own") << R"([{"logId":4,"handleCode":404}])"_ba << "failed ";
    QTest::newRow("with a time in nanoseconds and an object as its message")
        << R"([{"logId":4,"logDateTim":1798873440560000000,"executeResult":{"code":200,"msg":{"n":1}}}])"_ba
        << R"(succeeded {"n":1})";
    QTest::newRow("not UTF-8") << "[{\"logId\":4,\"handleCode\":500,\"handleMsg\":\"caf\xE9\"}]"_ba
                               << u"failed caf\uFFFD"_s;
    QTest::newRow("beside an unreadable one") << R"([{"logId":"x"},{"logId":4,"handleCode":200}])"_ba << "succeeded ";
}

void WireTest::readsEveryFormOfCallback()
{
    QFETCH(QByteArray, body);
    const std::vector<RunResult> results = must(parseCallback(body)).results;
    QCOMPARE(results.size(), 1U);
    QCOMPARE(results.front().key.id.value, 4);
    QTEST(nameOf(results.front().state) + u' ' + results.front().message, "result");
}

void WireTest::keepsCarillonsOwnStatesBesideTheStockCodes()
{
    const RunResult result{{{4}, {fromEpochMs(9)}}, RunState::Killed, Reason::Replaced, "bye", "j.1",
                           fromEpochMs(10),         fromEpochMs(11)};
    const QByteArray json = toJson(std::vector{result});
    QVERIFY(
        json.contains(R"("logDateTim":9,"handleCode":500,"handleMsg":"bye","executeResult":{"code":500,"msg":"bye"})"));
    QVERIFY(must(parseCallback(json)).results.front() == result);
}

void WireTest::readsEveryFormOfReply()
{
    const auto read = [](const QByteArray &body, int status = 200) {
        return Envelope::of(HttpResponse::json(body, status));
    };
    QVERIFY(must(read(R"({"code":200,"msg":null,"content":null})")).isSuccess());
    QCOMPARE(must(read(R"({"code":200,"content":{"toLineNum":3}})")).log->lastLine, 3);
    QCOMPARE(must(read(R"({"code":200,"content":null,"data":{"logContent":"a"}})")).log->text, "a");
    QCOMPARE(must(read(R"([{"logId":1,"handleCode":500,"handleMsg":"busy"}])")).message, "busy");
    QVERIFY(!must(read("gone", 404)).isSuccess());
    QVERIFY(!read("gateway timeout", 504));
    QVERIFY(!read("<html>"));
}

void WireTest::cutsEventsFromAnyChunks()
{
    const std::vector<ServerEvent> events{{"log", "3", "YWJj"}, {"end", {}, "{}"}};
    const QByteArray stream = events[0].toText() + ":\n\n" + events[1].toText();
    for (qsizetype cut = 0; cut <= stream.size(); ++cut) {
        ServerEventReader reader;
        std::vector<ServerEvent> read = reader.read(stream.first(cut));
        read.append_range(reader.read(stream.sliced(cut)));
        QVERIFY(read == events);
    }
}

QTEST_GUILESS_MAIN(WireTest)
#include "tst_wire.moc"
