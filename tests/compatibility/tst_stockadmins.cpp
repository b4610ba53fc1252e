#include "deployment.h"
#include "modelpeer.h"
#include "stocksettings.h"

#include <QJsonArray>

using namespace carillon;

namespace {

enum class Version { V22, V23, V33, V35 };

/// An XXL-JOB admin that takes only what its version takes.
class StockAdmin
{
public:
    explicit StockAdmin(Version version) : m_version(version) {}

    QString url() const { return peer.address + (m_version < Version::V33 ? u"xxl-job-admin"_s : QString()); }

    QJsonValue call(const QByteArray &path, const QJsonValue &body) const
    {
        HttpHeaders headers{{"XXL-JOB-ACCESS-TOKEN", testExecutorToken.toLatin1()}};
        if (m_version == Version::V35)
            headers.append(HttpHeader{"XXL-JOB-APPNAME", "app"});
        return postJson(executor, path, headers, body);
    }

    QJsonValue trigger(int job, int run, const QString &source, int timeout = 0) const
    {
        return call(m_version == Version::V35 ? "trigger" : "run",
                    QJsonObject{{"jobId", job},
                                {"logId", run},
                                {"logDateTime", m_time},
                                {"executorBlockStrategy", "SERIAL_EXECUTION"},
                                {"executorTimeout", timeout},
                                {"glueType", "GLUE_SHELL"},
                                {"glueSource", source},
                                {"glueUpdatetime", 1},
                                {"broadcastTotal", 1}});
    }

    QString logOf(int run) const
    {
        const QJsonValue reply =
            call("log",
                 QJsonObject{{"logId", run},
                             {"fromLineNum", 1},
                             {m_version == Version::V35 ? u"logDateTime"_s : u"logDateTim"_s, m_time / 1000 * 1000}});
        return reply[m_version < Version::V33 ? "content"_L1 : "data"_L1]["logContent"].toString();
    }

    ModelPeer peer{std::bind_front(&StockAdmin::answer, this)};
    QString executor;
    QMap<int, int> codes; ///< By run

private:
    QJsonValue answer(const ModelPeer::Call &call)
    {
        const QByteArray api = m_version < Version::V33 ? "/xxl-job-admin/api/" : "/api/";
        const bool isKnown = headerValue(call.headers, "XXL-JOB-ACCESS-TOKEN") == testExecutorToken.toLatin1()
            && (m_version != Version::V35 || headerValue(call.headers, "XXL-JOB-APPNAME") == "app");
        const QJsonValue results = m_version == Version::V35 ? call.body["callbackList"] : call.body;
        if (isKnown && call.path.startsWith(api + "registry") && call.body["registryGroup"] == "EXECUTOR"
            && call.body["registryKey"] == "app") {
            executor = call.path == api + "registry" ? call.body["registryValue"].toString() : QString();
        } else if (isKnown && call.path == api + "callback" && results.isArray()) {
            for (const QJsonValue result : results.toArray())
                codes[result["logId"].toInt()] =
                    (m_version == Version::V22 ? result["executeResult"]["code"] : result["handleCode"]).toInt();
        } else {
            return QJsonObject{{"code", 500}, {"msg", "invalid request"}};
        }
        return QJsonObject{
            {"code", 200}, {"msg", QJsonValue()}, {m_version < Version::V33 ? u"content"_s : u"data"_s, QJsonValue()}};
    }

    Version m_version;
    qint64 m_time = toEpochMs(SystemClock().now());
};

} // namespace

/// carillon-executor in the place of a stock one.
class StockAdminsTest : public QObject
{
    Q_OBJECT

private slots:
    void conforms_data();
    void conforms();
    void readsTheStockFile_data();
    void readsTheStockFile();
};

void StockAdminsTest::conforms_data()
{
    QTest::addColumn<Version>("version");
    QTest::newRow("2.2") << Version::V22;
    QTest::newRow("2.3 to 3.2") << Version::V23;
    QTest::newRow("3.3 and 3.4") << Version::V33;
    QTest::newRow("3.5") << Version::V35;
}

void StockAdminsTest::conforms()
{
    QFETCH(Version, version);
    StockAdmin admin(version);
    const QTemporaryDir folder;
    writeFile(folder.filePath("application.properties"),
              "xxl.job.admin.addresses=" + admin.url().toUtf8()
                  + "\nxxl.job.accessToken=${JOB_TOKEN}\nxxl.job.executor.appname=outranked\nxxl.job.executor.ip=127.0."
                    "0.1\nxxl.job.executor.port=1\nxxl.job.executor.logpath="
                  + folder.path().toUtf8());
    ChildProcess executor(buildPath("bin/carillon-executor"),
                          {"--xxl-job-config", folder.filePath("application.properties"), "--listen", "127.0.0.1:0"},
                          {{"JOB_TOKEN", testExecutorToken}, {"XXL_JOB_EXECUTOR_APPNAME", "app"}});
    executor.waitForLog("registered as");

    QCOMPARE(admin.call("beat", QString())["code"], 200);
    QCOMPARE(admin.trigger(1, 11, u"echo 好$JOB_TOKEN"_s)["code"], 200);
    QCOMPARE(admin.trigger(2, 12, "exit 3")["code"], 200);
    QCOMPARE(admin.trigger(3, 13, "sleep 600", 1)["code"], 200);
    QCOMPARE(admin.trigger(3, 14, "sleep 0.5")["code"], 200);
    QCOMPARE(admin.trigger(4, 15, "echo started; sleep 600")["code"], 200);
    QTRY_COMPARE(admin.logOf(15), "started\n");
    QCOMPARE(admin.call("idleBeat", QJsonObject{{"jobId", 4}})["code"], 500);
    QCOMPARE(admin.call("kill", QJsonObject{{"jobId", 4}})["code"], 200);
    QTRY_COMPARE_WITH_TIMEOUT(admin.codes, (QMap<int, int>{{11, 200}, {12, 500}, {13, 502}, {14, 200}, {15, 500}}),
                              20'000);
    QCOMPARE(admin.logOf(11), u"好\n"_s);
    QCOMPARE(admin.call("idleBeat", QJsonObject{{"jobId", 4}})["code"], 200);

    QCOMPARE(executor.stop(), 0);
    QCOMPARE(admin.executor, "");
    QVERIFY2(!executor.errors().contains("warning"), qPrintable(executor.errors()));
}

void StockAdminsTest::readsTheStockFile_data()
{
    QTest::addColumn<QString>("name");
    QTest::addColumn<QByteArray>("content");
    QTest::addColumn<QString>("expected");
    const auto row = [](const char *about, const QByteArray &content, const QString &expected,
                        const QString &name = "a.properties") { QTest::newRow(about) << name << content << expected; };
    row("every key", R"(### a comment \
xxl.job.admin.addresses=http://a:8080/xxl-job-admin,http://b:8080/xxl-job-admin
xxl.job.admin.accessToken = secret
xxl.job.executor.appname: billing
xxl.job.executor.address=
xxl.job.executor.ip 10.0.0.5
xxl.job.executor.port=9001
xxl.job.executor.logpath=/data/logs
xxl.job.executor.logretentiondays=-1
xxl.job.executor.glueenabled=false)",
        "admin=http://a:8080/xxl-job-admin,http://b:8080/xxl-job-admin advertise=10.0.0.5 "
        "data=/data/logs/carillon executor-token=secret group=billing listen=0.0.0.0:9001 log-age=3650d scripts=false");
    row("saved on Windows", "\xef\xbb\xbfxxl.job.executor.appname=\\u8ba1\\\r\n  \xe8\xb4\xb9 \r\n#\xb2\xe2\r\n",
        u"executor-token= group=计费 listen=0.0.0.0:9999"_s);
    row("placeholders",
        "app=x\nxxl.job.executor.appname=${app}-${SET}-${UNSET:${ALSO_UNSET:z}}\nxxl.job.executor.port=0",
        "executor-token= group=x-y-z listen=0.0.0.0:0");
    row("a placeholder with no value", "xxl.job.executor.appname=${UNSET}",
        "group=\"UNSET\" is neither a variable nor another key");
    row("placeholders in a circle", "a=${a}\nxxl.job.executor.appname=${a}",
        "group=its placeholders refer to each other");
    row("YAML", "xxl:\n  job:\n    access-token: t\n    executor: {app-name: g, port: 9002}",
        "executor-token=t group=g listen=0.0.0.0:9002", "application.yml");
    row("a section for a profile",
        "xxl.job.executor.appname=g\n#---\nspring.config.activate.on-profile=test\nxxl.job.executor.appname=t",
        "group=g");
    row("YAML with a profile",
        "---\nxxl.job.executor.appname: g\n---\nspring: {profiles: test}\nxxl.job.executor.appname: t", "group=g",
        "a.yaml");
    row("another program's", "server.port=8080", "has none of a stock executor's keys");
    row("turned off", "xxl.job.executor.appname=g\nxxl.job.executor.enabled=false", "turns the executor off");
}

void StockAdminsTest::readsTheStockFile()
{
    QFETCH(QString, name);
    QFETCH(QByteArray, content);
    QFETCH(QString, expected);
    const QTemporaryDir folder;
    writeFile(folder.filePath(name), content);
    QProcessEnvironment environment;
    environment.insert("SET", "y");

    const Result<Settings::Borrowed> settings = readStockSettings(folder.filePath(name), environment);
    QStringList found{problemOf(settings)};
    for (const auto &[setting, value] : settings ? *settings : Settings::Borrowed())
        found.append(setting + u'=' + (value.text ? *value.text : value.text.error().text()));
    VERIFY_CONTAINS(found.join(u' '), expected);
}

QTEST_GUILESS_MAIN(StockAdminsTest)
#include "tst_stockadmins.moc"
