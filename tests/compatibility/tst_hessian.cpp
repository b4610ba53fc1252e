#include "deployment.h"
#include "hessianclasses.h"
#include "hessianreader.h"
#include "hessianwriter.h"
#include "modelpeer.h"

#include <QDir>
#include <QJsonArray>

using namespace carillon;

namespace {

const QString library = "/usr/share/java/hessian.jar";

QByteArray shortText(const QByteArray &text)
{
    return '\x30' + QByteArray(1, char(text.size())) + text;
}

/// The class 0, with one field.
const QByteArray definition = 'C' + shortText(hessian::outcome.data()) + "\x91" + shortText("content");

} // namespace

/// XXL-JOB 2.1's dialect, against Debian's Hessian library for Java.
class HessianTest : public QObject
{
    Q_OBJECT

    QStringList javaArguments(const QStringList &own = {}) const
    {
        return QStringList{"-XX:TieredStopAtLevel=1",
                           "-XX:-UsePerfData",
                           "--add-opens=java.base/java.lang=ALL-UNNAMED",
                           "-cp",
                           library + u':' + m_classes.path(),
                           "com.xxl.job.core.biz.model.HessianExecutor"}
        + own;
    }

    QTemporaryDir m_classes;

private slots:
    void initTestCase();
    void valuesSurviveATripThroughJava();
    void refuses_data();
    void refuses();
    void servesAnExecutor_data();
    void servesAnExecutor();
    void findsTheDialectBehindAUrl();
    void keepsTheTokenOutOfARefusal();
};

void HessianTest::initTestCase()
{
    QStringList arguments{"-Xlint:all,-path", "-Werror", "-cp", library, "-d", m_classes.path()};
    for (const QFileInfo &source : QDir(sourcePath("tests/compatibility/peers")).entryInfoList({"*.java"}))
        arguments.append(source.filePath());
    const Finished compiler = runToEnd("javac", arguments);
    QVERIFY2(compiler.exitCode == 0, qPrintable(compiler.errors));
}

void HessianTest::valuesSurviveATripThroughJava()
{
    // On both sides of each length at which Java picks another form.
    QList<qint64> numbers{0, 47, 48, std::numeric_limits<qint64>::max(), std::numeric_limits<qint64>::min()};
    for (const int bits : {3, 4, 11, 18, 31, 53}) {
        for (const qint64 near : {-1, 0, 1})
            numbers << (qint64(1) << bits) + near << -(qint64(1) << bits) + near;
    }
    QStringList texts{u"é中\0😀"_s, u"😀"_s.repeated(40'000), u'x' + u"😀"_s.repeated(40'000)};
    for (const int length : {0, 31, 32, 1023, 1024, 32'768, 32'769})
        texts.append(QString(length, u'字'));

    HessianWriter out;
    out.beginList("[object", int(numbers.size()));
    for (qsizetype index = 0; index < numbers.size(); ++index) {
        out.beginObject(hessian::trigger, {"logId", "jobId", "glueSource", "notInJava", "glueType"});
        out.int64(numbers[index]);
        out.int32(qint32(numbers[index]));
        out.text(texts.value(index));
        out.text(u"skipped");
        out.null();
    }
    const Finished java = runToEnd("java", javaArguments(), {}, 60s, out.bytes());
    QVERIFY2(java.exitCode == 0, qPrintable(java.errors));

    const QJsonArray read = must(readHessian(java.output)).toArray();
    QCOMPARE(read.size(), numbers.size());
    for (qsizetype index = 0; index < numbers.size(); ++index) {
        QCOMPARE(read[index]["logId"].toInteger(), numbers[index]);
        QCOMPARE(read[index]["jobId"].toInteger(), qint32(numbers[index]));
        QVERIFY(read[index]["glueSource"] == texts.value(index));
        QVERIFY(read[index]["glueType"].isNull());
    }
}

void HessianTest::refuses_data()
{
    QTest::addColumn<QByteArray>("bytes");
    QTest::addColumn<QString>("problem");
    QTest::newRow("nothing") << QByteArray() << "ends too early";
    QTest::newRow("another class") << QByteArray('C' + shortText("java.lang.ProcessBuilder") + "\x90\x60")
                                   << "none of XXL-JOB's messages";
    QTest::newRow("a map") << "HZ"_ba << "type 0x48";
    QTest::newRow("an object of no class") << QByteArray(1, '\x61') << "not defined";
    QTest::newRow("deep nesting") << QByteArray(100'000, '\x79') << "too deeply";
    QTest::newRow("endless definitions") << definition.repeated(1000) << "too many classes";
    QTest::newRow("a list longer than the message") << "XI\x7f\xff\xff\xff"_ba << "out of range";
    QTest::newRow("a text longer than the message") << "S\xff\xffxyz"_ba << "ends too early";
    QTest::newRow("an object inside itself") << QByteArray(definition + "\x60\x51\x90") << "contains itself";
    QTest::newRow("two messages") << "NN"_ba << "more after";

    // Each list has seven references to the one before it.
    QByteArray growing = "X\xa0\x78";
    for (char level = 1; level < 16; ++level)
        growing += '\x7f' + ('\x51' + QByteArray(1, char(0x90 + level))).repeated(7);
    QTest::newRow("references that multiply") << growing << "too large";
}

void HessianTest::refuses()
{
    QFETCH(QByteArray, bytes);
    QFETCH(QString, problem);
    VERIFY_CONTAINS(problemOf(readHessian(bytes)), problem);
}

void HessianTest::servesAnExecutor_data()
{
    QTest::addColumn<bool>("registersInHessian");
    QTest::newRow("2.1.0") << true;
    QTest::newRow("2.1.1 and 2.1.2, which call the admin in JSON") << false;
}

void HessianTest::servesAnExecutor()
{
    QFETCH(bool, registersInHessian);
    Deployment site;
    ChildProcess java(
        "java",
        javaArguments({site.url() + "/xxl-job-admin", testExecutorToken, QVariant(registersInHessian).toString()}));
    const QString address = java.waitForLog(R"(serving at (\S+);)");
    const HttpHeaders olderToken{{"XXL-RPC-ACCESS-TOKEN", testExecutorToken.toLatin1()}};
    if (!registersInHessian)
        QCOMPARE(postJson(site.url(), "api/registry", olderToken, registrationOf("g", address))["code"], 200);
    QCOMPARE(jsonOf(site.ok({"executors", "--json"}))[0]["executors"][0]["dialect"], "xxl-job-2.1");

    site.apply(R"(
jobs:
- {name: echo, group: g, handler: echo, param: 中文😀, timeout: 7s, overlap: skip, route: failover}
- {name: unknown, group: g, handler: unknown, route: busyover}
- {name: wait, group: g, handler: wait})");
    const Run echo = site.waitForState(site.startRun("echo"), RunState::Succeeded);
    QCOMPARE(echo.message, u"中文😀"_s);
    QCOMPARE(site.ok({"logs", echo.id.text()}), "BEAN DISCARD_LATER 7 0/1 true 中文😀\n");
    QCOMPARE(site.waitForState(site.startRun("unknown"), RunState::Failed).message, "no such handler");

    const RunId first = site.startRun("wait");
    site.waitForState(site.startRun("wait"), RunState::Running);
    site.ok({"kill", first.text()});
    QTRY_COMPARE(statesOf(site.runsOf("wait")), "killed/operator killed/operator");

    if (!registersInHessian) {
        const RunId id = site.startRun("wait");
        const QJsonObject result{{"logId", id.value}, {"logDateTim", 1}, {"executeResult", QJsonObject{{"code", 200}}}};
        QCOMPARE(postJson(site.url(), "api/callback", olderToken, QJsonArray{result})["code"], 200);
        QCOMPARE(site.run(id).state, RunState::Succeeded);

        const RunId failed = site.startRun("wait");
        site.request(
            {.target = "xxl-job-admin//api/callback",
             .headers = olderToken,
             .body = R"([{"logId":)" + failed.text().toLatin1()
                 + R"(,"logDateTim":1,"executeResult":{"code":500,"msg":"bad "abc" in C:\x","content":null}}])"});
        QCOMPARE(site.run(failed).message, R"(bad "abc" in C:\x)");
    }
}

void HessianTest::findsTheDialectBehindAUrl()
{
    Deployment site;
    ChildProcess java("java", javaArguments({site.url(), testExecutorToken, "false"}));
    site.ok({"group", "add", "g", "--address", "http://" + java.waitForLog(R"(serving at (\S+);)")});
    site.apply("jobs: [{name: j, group: g, handler: echo}]");
    site.waitForState(site.startRun("j"), RunState::Succeeded);
    QTRY_VERIFY(site.ok({"executors"}).contains("XXL-JOB 2.1"));
}

void HessianTest::keepsTheTokenOutOfARefusal()
{
    Deployment site;
    ChildProcess java("java", javaArguments({site.url(), "another-token", "true"}));
    QCOMPARE(java.waitForLog("the admin said (.*)\n"), "500 the access token is wrong");
    QCOMPARE(site.ok({"executors", "--json"}), "[]\n");

    site.ok({"group", "add", "g", "--address", java.waitForLog(R"(serving at (\S+);)")});
    site.apply("jobs: [{name: j, group: g, handler: echo}]");
    QCOMPARE(site.waitForState(site.startRun("j"), RunState::Failed).message, "the access token is wrong");
}

QTEST_GUILESS_MAIN(HessianTest)
#include "tst_hessian.moc"
