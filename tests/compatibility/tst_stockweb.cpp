#include "deployment.h"
#include "mariadb.h"
#include "modelpeer.h"

#include <QJsonArray>

using namespace carillon;

namespace {

const QByteArray jobFields = "&author=ops&executorRouteStrategy=ROUND&executorBlockStrategy=SERIAL_EXECUTION&"
                             "executorTimeout=&executorFailRetryCount=0";

/// As a library that scripts XXL-JOB's pages does.
class WebClient
{
public:
    WebClient(const QString &url, const QByteArray &signInPath, const QByteArray &user) : m_url(url)
    {
        const HttpResponse response =
            send(signInPath, "userName=" + user + "&password=" + user + "-password&ifRemember=on");
        cookie = headerValue(response.headers, "Set-Cookie").split(';').first();
    }

    HttpResponse send(const QByteArray &path, const QByteArray &form) const
    {
        return must(callServer(
            m_url,
            {.target = path,
             .headers = {{"Cookie", "other=1; " + cookie}, {"Content-Type", "application/x-www-form-urlencoded"}},
             .body = form}));
    }

    QJsonValue post(const QByteArray &path, const QByteArray &form = {}) const { return jsonOf(send(path, form).body); }

    QJsonValue ok(const QByteArray &path, const QByteArray &form) const
    {
        const QJsonValue reply = post(path, form);
        if (reply["code"] != 200)
            abandon(reply["msg"].toString());
        return reply["content"];
    }

    QByteArray cookie;

private:
    QString m_url;
};

QString idsIn(const QJsonValue &rows)
{
    QStringList ids;
    for (const QJsonValue row : rows.toArray())
        ids.append(QString::number(row["id"].toInt()));
    return ids.join(u' ');
}

} // namespace

class StockWebTest : public QObject
{
    Q_OBJECT

    WebClient signIn(const QByteArray &path = "login") const
    {
        return {m_site->url() + "/xxl-job-admin", path, "root"};
    }

    std::optional<Deployment> m_site;

private slots:
    void init();
    void servesALibraryThatRegistersItsJobs();
    void servesTheNewerPathsAndPages();
    void keepsWhatItHasNoFieldFor();
    void runsListsReadsAndKills();
    void refusesBadForms_data();
    void refusesBadForms();
    void servesTheJobApiWithinTheCallersGroup();
    void isServedByAStandby();
};

void StockWebTest::init()
{
    m_site.emplace();
    m_site->ok({"user", "add", "root", "--administrator", "on"}, "root-password\n");
}

void StockWebTest::servesALibraryThatRegistersItsJobs()
{
    const WebClient wrong(m_site->url(), "login", "nobody");
    QCOMPARE(wrong.cookie, "");
    QCOMPARE(headerValue(wrong.send("jobgroup/pageList", {}).headers, "Location"), "../toLogin");
    QCOMPARE(wrong.post("toLogin")["code"], 500);

    const WebClient web = signIn();
    QVERIFY(web.cookie.startsWith("XXL_JOB_LOGIN_IDENTITY="));
    const QString address = m_site->addExecutor("shop").address;
    QCOMPARE(web.post("jobgroup/pageList", "appname=shop&title=%E5%95%86%E5%BA%97")["recordsTotal"], 0);
    web.ok("jobgroup/save", "appname=shop&title=%E5%95%86%E5%BA%97");
    const QJsonValue group = web.post("jobgroup/pageList", "appname=shop&title=%E5%95%86%E5%BA%97")["data"][0];
    QCOMPARE(group["title"], u"商店"_s);
    QCOMPARE(group["registryList"], QJsonArray{address});

    const QByteArray job =
        "jobGroup=1&jobDesc=a%2Fb+c&glueType=BEAN&scheduleType=CRON&scheduleConf=0+0+4+*+*+%3F" + jobFields;
    QCOMPARE(web.ok("jobinfo/add", job + "&executorHandler=first&triggerStatus=1"), "1");
    QCOMPARE(web.ok("jobinfo/add", job + "&executorHandler=second&childJobId=1"), "2");
    QCOMPARE(web.ok("jobinfo/add", "jobGroup=1&jobDesc=older&jobCron=0+0+5+*+*+%3F&executorHandler=third"), "3");

    const QJsonValue page = web.post("jobinfo/pageList", "jobGroup=1&triggerStatus=-1&jobDesc=%2Fb");
    QCOMPARE(page["recordsFiltered"], 2);
    QCOMPARE(idsIn(page["data"]), "2 1");
    QCOMPARE(page["data"][0]["childJobId"], "1");
    QCOMPARE(page["data"][0]["jobDesc"], "a/b c");
    QCOMPARE(page["data"][0]["executorRouteStrategy"], "ROUND");
    QCOMPARE(page["data"][0]["triggerStatus"], 0);
    QVERIFY(page["data"][1]["triggerNextTime"].toInteger() > toEpochMs(SystemClock().now()));
    QCOMPARE(idsIn(web.post("jobinfo/pageList", "jobGroup=0&triggerStatus=0&start=1&length=2147483647")["data"]), "2");
    QCOMPARE(idsIn(web.post("jobinfo/pageList", "jobGroup=1&triggerStatus=-1&jobDesc=shop")["data"]), "");
    QCOMPARE(idsIn(web.post("jobinfo/pageList", "jobGroup=1&triggerStatus=-1&executorHandler=thi")["data"]), "3");
    VERIFY_CONTAINS(QString::fromUtf8(m_site->ok({"audit", "2"})),
                    QRegularExpression("root .* job-created .* shop/a-b c-2"));

    const QJsonArray times =
        web.ok("jobinfo/nextTriggerTime", "scheduleType=CRON&scheduleConf=0+0+4+*+*+%3F").toArray();
    QCOMPARE(times.size(), 5);
    QVERIFY(times[4].toString().endsWith(" 04:00:00"));
    web.ok("logout", {});
    QCOMPARE(web.send("jobinfo/pageList", {}).status, 302);
}

void StockWebTest::servesTheNewerPathsAndPages()
{
    WebClient web = signIn("auth/doLogin");
    QVERIFY(web.cookie.startsWith("xxl_job_login_token="));
    web.ok("jobgroup/insert", "appname=fixed&name=Fixed&addressType=1&addressList=http://127.0.0.1:1/,127.0.0.1:2");
    web.ok("jobgroup/update", "id=1&appname=fixed&title=Other&addressType=1&addressList=127.0.0.1:2");
    QCOMPARE(web.post("jobgroup/loadById", "id=1")["data"]["addressList"], "127.0.0.1:2");
    QCOMPARE(web.post("jobinfo/insert",
                      "jobGroup=1&name=j&scheduleType=FIX_RATE&scheduleConf=3600&executorHandler=h")["data"],
             "1");

    m_site->request({.target = "jobinfo/start",
                     .headers = {{"Cookie", web.cookie}, {"Content-Type", "multipart/form-data;boundary=b"}},
                     .body = "--b\r\nContent-Disposition: form-data; name=\"ids[]\"\r\nContent-Type: "
                             "application/json\r\n\r\n1\r\n--b--\r\n"});
    const QJsonValue page = web.post(
        "jobinfo/pageList", "offset=0&pagesize=10&jobGroup=1&triggerStatus=1&jobDesc=&executorHandler=&author=");
    QCOMPARE(page["code"], 200);
    QCOMPARE(page["data"]["total"], 1);
    QCOMPARE(page["data"]["data"][0]["scheduleConf"], "3600");
    for (const char *path : {"jobinfo/stop", "jobinfo/delete", "jobinfo/delete", "jobgroup/delete"})
        web.ok(path, "ids[]=1");
    QCOMPARE(m_site->ok({"executors", "--json"}), "[]\n");

    web.cookie += '0';
    QCOMPARE(web.send("jobinfo/pageList", {}).status, 200);
    QCOMPARE(web.post("jobinfo/pageList")["code"], 500);
}

void StockWebTest::keepsWhatItHasNoFieldFor()
{
    m_site->apply("jobs: [{name: j, group: g, script: {source: old}, schedule: {delay: 1h}, misfire: all, timeout: "
                  "1500ms, env: {A: b}, concurrency: 2}]");
    const QByteArray before = m_site->ok({"export"});
    const WebClient web = signIn();
    QByteArray form;
    const QJsonObject row = web.post("jobinfo/pageList")["data"][0].toObject();
    for (auto field = row.begin(); field != row.end(); ++field)
        form += field.key().toUtf8() + '=' + field->toVariant().toByteArray().toPercentEncoding() + '&';
    web.ok("jobinfo/update", form);
    QCOMPARE(m_site->ok({"export"}), before);

    web.ok("jobinfo/update", form + "executorFailRetryCount=4&glueSource=ignored");
    web.ok("jobcode/save", "id=1&glueSource=new&glueRemark=why");
    QCOMPARE(m_site->ok({"export"}), QByteArray(before).replace("retries: 0", "retries: 4").replace("old", "new"));
    VERIFY_CONTAINS(QString::fromUtf8(m_site->ok({"versions", "j"})), "why");

    // Each generation changes the spelling that it knows.
    web.ok("jobinfo/update", form + "name=renamed&jobCron=@daily");
    VERIFY_CONTAINS(QString::fromUtf8(m_site->ok({"export"})),
                    QRegularExpression(R"(title: renamed\s+schedule:\s+cron: .@daily)"));
    web.ok("jobgroup/update", "id=1&appname=g&title=first");
    web.ok("jobgroup/update", "id=1&appname=g&title=second&name=first");
    web.ok("jobgroup/update", "id=1&appname=g&title=second&name=third");
    QCOMPARE(web.ok("jobgroup/loadById", "id=1")["title"], "third");
}

void StockWebTest::runsListsReadsAndKills()
{
    const QString address = m_site->addExecutor("g").address;
    m_site->apply(
        R"(jobs: [{name: j, group: g, param: own, script: {source: 'echo "<$1>"; [ -n "$1" ] || exit 1; [ $1 != wait ] || sleep 600'}}])");
    const WebClient web = signIn();
    web.ok("jobinfo/trigger", "id=1");
    web.ok("jobinfo/trigger", "id=1&executorParam=&addressList=");
    web.ok("jobinfo/trigger", "id=1&executorParam=wait&addressList=" + address.toLatin1());
    m_site->waitForState({3}, RunState::Running);
    m_site->waitForState({2}, RunState::Failed);

    const auto listed = [&](const QByteArray &filter) {
        return web.post("joblog/pageList", "jobGroup=1&jobId=0&" + filter);
    };
    QCOMPARE(idsIn(listed("logStatus=1")["data"]) + idsIn(listed("logStatus=2")["data"])
                 + idsIn(listed("logStatus=3")["data"]),
             "123");
    QCOMPARE(listed("filterTime=2020-01-01+00:00:00+-+2020-01-02+00:00:00")["recordsTotal"], 0);
    const QJsonValue page =
        listed("logStatus=-1&start=2&length=1&filterTime=2020-01-01+00:00:00+-+2100-01-01+00:00:00");
    QCOMPARE(page["recordsTotal"], 3);
    QCOMPARE(page["data"][0]["executorParam"], "own");
    QCOMPARE(page["data"][0]["handleCode"], 200);

    const ModelPeer elsewhere;
    const QJsonValue lines =
        web.ok("joblog/logDetailCat", "logId=1&fromLineNum=1&executorAddress=" + elsewhere.address.toLatin1());
    QCOMPARE(lines["logContent"], "&lt;own&gt;\n");
    QCOMPARE(lines["end"], false);
    QCOMPARE(web.ok("joblog/logDetailCat", "logId=1&fromLineNum=2")["end"], true);
    QCOMPARE(web.ok("joblog/logDetailCat", "logId=3&fromLineNum=2")["end"], false);
    QVERIFY(elsewhere.calls.isEmpty());
    web.ok("joblog/logKill", "id=3");
    m_site->waitForState({3}, RunState::Killed);
}

void StockWebTest::refusesBadForms_data()
{
    QTest::addColumn<QByteArray>("path");
    QTest::addColumn<QByteArray>("form");
    QTest::addColumn<QString>("problem");
    const auto row = [](const char *about, const QByteArray &path, const QByteArray &form, const QString &problem) {
        QTest::newRow(about) << path << form << problem;
    };
    const QByteArray job = "jobGroup=1&jobDesc=d&scheduleType=NONE&executorHandler=h&";
    row("no group", "jobinfo/add", job + "jobGroup=9", "jobGroup: there is no group 9");
    row("a bad cron", "jobinfo/add", job + "scheduleType=CRON&scheduleConf=0+0+25+*+*+?", "scheduleConf: hour field");
    row("an unknown route", "jobinfo/add", job + "executorRouteStrategy=ROUNDS", "executorRouteStrategy");
    row("a missing child", "jobinfo/add", job + "childJobId=8", "childJobId: there is no job 8");
    row("its own child", "jobinfo/update", job + "id=1&childJobId=1", "cycle");
    row("no id", "jobinfo/stop", "", "id: is missing");
    row("two ids", "jobinfo/delete", "ids[]=1&ids[]=2", "takes one value");
    row("an address of no executor", "jobinfo/trigger", "id=1&addressList=http://127.0.0.1:1/", "has no executor");
}

void StockWebTest::refusesBadForms()
{
    QFETCH(QByteArray, path);
    QFETCH(QByteArray, form);
    QFETCH(QString, problem);
    m_site->apply("jobs: [{name: j, group: g, handler: h}]");
    const QByteArray before = m_site->ok({"export"});
    const QJsonValue reply = signIn().post(path, form);
    QCOMPARE(reply["code"], 500);
    VERIFY_CONTAINS(reply["msg"].toString(), problem);
    QCOMPARE(m_site->ok({"export"}), before);
}

void StockWebTest::servesTheJobApiWithinTheCallersGroup()
{
    m_site->apply("jobs: [{name: mine, group: app, handler: h}, {name: theirs, group: other, handler: h}]");
    const QByteArray own = m_site->ok({"group-token", "set", "app"}).trimmed();
    const auto call = [&](const QByteArray &name, const QJsonObject &body, const QByteArray &token,
                          const QByteArray &app = "app") {
        return postJson(m_site->url(), "api/" + name, {{"XXL-JOB-ACCESS-TOKEN", token}, {"XXL-JOB-APPNAME", app}},
                        body);
    };
    QJsonObject job{{"jobGroup", 1},
                    {"name", "made"},
                    {"scheduleType", "CRON"},
                    {"scheduleConf", "0 0 4 * * ?"},
                    {"glueType", "GLUE_SHELL"},
                    {"glueSource", "date"},
                    {"alarmEmail", QJsonValue()}};
    QCOMPARE(call("addJob", job, own)["data"], "3");
    m_site->apply("jobs: [{name: made, group: app, script: {source: date}, children: [mine]}]");
    job["id"] = 3;
    job["executorTimeout"] = 9;
    for (const char *name : {"updateJob", "startJob", "stopJob", "triggerJob"})
        QCOMPARE(call(name, job, own)["code"], 200);
    const QJsonValue stored = jsonOf(m_site->ok({"jobs", "made", "--json"}))[0];
    QCOMPARE(stored["timeout"], "9s");
    QCOMPARE(stored["children"], QJsonArray{"mine"});
    QCOMPARE(m_site->runsOf("made").size(), 1U);
    QCOMPARE(call("removeJob", job, own)["code"], 200);

    const QJsonObject theirs{{"id", 2}};
    VERIFY_CONTAINS(call("stopJob", theirs, own)["msg"].toString(), "there is no job 2");
    VERIFY_CONTAINS(call("stopJob", theirs, own, "other")["msg"].toString(), "accessToken or appname");
    VERIFY_CONTAINS(call("stopJob", theirs, testExecutorToken.toLatin1(), "other")["msg"].toString(),
                    "accessToken or appname");
    QCOMPARE(call("stopJob", theirs, testAdminToken.toLatin1())["code"], 200);
}

void StockWebTest::isServedByAStandby()
{
    MariaDb server;
    const QStringList flags{"--database", server.createDatabase()};
    Deployment cluster(flags);
    cluster.ok({"user", "add", "root", "--administrator", "on"}, "root-password\n");
    const WebClient web(cluster.addAdmin(flags).url(), "login", "root");
    QCOMPARE(cluster.leader(), 0);
    web.ok("jobgroup/save", "appname=g");
    web.ok("jobinfo/add", "jobGroup=1&jobDesc=d&scheduleType=NONE&executorHandler=h");
    web.ok("jobinfo/trigger", "id=1");
    QCOMPARE(idsIn(web.post("jobgroup/pageList")["data"]) + idsIn(web.post("jobinfo/pageList")["data"])
                 + idsIn(web.post("joblog/pageList")["data"]),
             "111");
}

QTEST_GUILESS_MAIN(StockWebTest)
#include "tst_stockweb.moc"
