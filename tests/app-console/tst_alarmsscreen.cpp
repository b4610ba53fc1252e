#include "consoledriver.h"
#include "webhookreceiver.h"

#include <QAction>
#include <QListWidget>

using namespace carillon;

/// Channels, deliveries, silences, and a job's own alarm rules.
class AlarmsScreenTest : public QObject
{
    Q_OBJECT

    WebhookReceiver m_receiver;
    std::unique_ptr<SignedInConsole> m_app;

private slots:
    void init();
    void cleanup();
    void addsTestsChangesAndDeletesAChannel();
    void showsDeliveriesLiveAndSilencesTheirJob();
    void editsAJobsAlarmRules();
};

void AlarmsScreenTest::init()
{
    m_app = std::make_unique<SignedInConsole>();
}

void AlarmsScreenTest::cleanup()
{
    m_app.reset();
}

void AlarmsScreenTest::addsTestsChangesAndDeletesAChannel()
{
    ConsoleDriver &console = m_app->console;
    Ui::press(Qt::CTRL | Qt::Key_8);
    Ui::clickTab("alarmTabs", "Channels");
    console.perform("newChannel");
    Ui::fill("name", "<b>ops");
    Ui::choose("kind", "DingTalk");
    Ui::fill("url", "nonsense");
    Ui::click("answer");
    TRY_CONTAINS(Ui::text("urlNote"), "must be a URL");
    Ui::fill("url", m_receiver.url("dingtalk"));
    Ui::fill("secret", "SECret");
    console.answer();
    TRY_CONTAINS(Ui::listed("channels"), "<b>ops|DingTalk|All groups|http://127.0.0.1:");

    Ui::clickItem("channels", "<b>ops");
    console.perform("editChannel");
    Ui::choose("language", u"简体中文"_s);
    console.answer();
    TRY_CONTAINS(Ui::listed("channels"), u"简体中文"_s);
    const auto yes = std::exchange(m_receiver.answer,
                                   [](const HttpRequest &) { return HttpResponse::json(R"({"errcode":310000})"); });
    console.perform("testChannel");
    Ui::click("answer");
    TRY_CONTAINS(Ui::question(), "310000");
    m_receiver.answer = yes;
    console.answer();
    const HttpRequest sent = m_receiver.requestsTo("dingtalk").back();
    QVERIFY(sent.query.contains("sign="));
    VERIFY_CONTAINS(QString::fromUtf8(sent.body), u"测试"_s);

    console.perform("deleteChannel");
    console.answer();
    QTRY_VERIFY(Ui::rows("channels").isEmpty());
}

void AlarmsScreenTest::showsDeliveriesLiveAndSilencesTheirJob()
{
    ConsoleDriver &console = m_app->console;
    m_app->site.ok({"channel", "add", "chat", "slack", "--all-groups"}, m_receiver.url("slack").toLatin1());
    m_app->site.apply("jobs: [{name: a, group: g, script: {source: exit 4}}]");
    console.perform("alarmsScreen");
    m_app->site.startRun("a");
    TRY_CONTAINS(Ui::listed("alarms"), "|Failed|g/a|exit code 4|chat|Sent|");
    Ui::choose("alarmState", "Undelivered");
    QTRY_VERIFY(Ui::rows("alarms").isEmpty());
    Ui::choose("alarmState", "Sent");

    Ui::clickItem("alarms", "g/a");
    console.perform("silenceAlarmed");
    Ui::fill("reason", "repairs");
    console.answer();
    console.perform("goToAlarmed");
    TRY_CONTAINS(Ui::listed("runs"), "g/a");
    console.perform("alarmsScreen");
    Ui::clickTab("alarmTabs", "Silences");
    TRY_CONTAINS(Ui::listed("silences"), "|admin|repairs");
    Ui::clickItem("silences", "g/a");
    console.perform("endSilence");
    QTRY_VERIFY(Ui::rows("silences").isEmpty());
}

void AlarmsScreenTest::editsAJobsAlarmRules()
{
    ConsoleDriver &console = m_app->console;
    for (const QString &name : QStringList{"one", "two"})
        m_app->site.ok({"channel", "add", name, "slack"}, m_receiver.url("slack").toLatin1());
    m_app->site.apply("jobs: [{name: a, group: g, handler: h, alarms: {channels: [two], successBy: {every: 26h}}}]");
    console.perform("jobsScreen");
    Ui::clickItem("jobs", "g/a");
    console.perform("editJob");
    QTRY_COMPARE(Ui::text("alarms.successBy"), "1d2h");
    auto *channels = Ui::find<QListWidget>("alarms.channels");
    QTRY_COMPARE(channels->count(), 2);
    Ui::clickItem("alarms.channels", "one");
    Ui::press(Qt::Key_Space);
    Ui::fill("alarms.longerThan", "20m");
    Ui::fill("alarms.successBy", "0 0 7 * * ?");
    Ui::fill("alarms.zone", "Asia/Shanghai");
    Ui::fill("retention", "5m");
    Ui::press(QKeySequence::Save);
    TRY_CONTAINS(Ui::text("retentionNote"), "must be at least 1h");
    Ui::fill("retention", "90d");
    Ui::press(QKeySequence::Save);
    TRY_CONTAINS(QString::fromUtf8(m_app->site.ok({"jobs", "--json"})),
                 R"("alarms":{"channels":["two","one"],"longerThan":"20m","successBy":{"cron":"0 0 7 * * ?",)"
                 R"("zone":"Asia/Shanghai"}},"retention":"90d")");
}

CONSOLE_TEST_MAIN(AlarmsScreenTest)
#include "tst_alarmsscreen.moc"
