#include "logtails.h"
#include "spokenlanguage.h"
#include "testing.h"
#include "webhooks.h"

#include <QJsonDocument>
#include <QJsonObject>

using namespace carillon;

namespace {

const Instant noon = fromEpochMs(1'800'000'000'000);

ToldAlarm alarmWith(const QString &name, const QString &text)
{
    return {{1},
            {.at = noon,
             .group = "g",
             .jobId = JobId{1},
             .job = "g/" + name,
             .title = text.left(254),
             .run = RunId{7},
             .executor = "http://a:1/",
             .message = text},
            "carillon://a:1/runs/7",
            QStringList(20, text.left(200))};
}

QByteArray bodyFor(ChannelKind kind, const std::vector<ToldAlarm> &alarms)
{
    return webhookRequest(kind, {"https://chat.example/", "a secret that is long"}, alarms, noon).body;
}

QString textFor(ChannelKind kind, const std::vector<ToldAlarm> &alarms)
{
    const QJsonValue body = QJsonDocument::fromJson(bodyFor(kind, alarms)).object();
    return kind == ChannelKind::Slack ? body["text"].toString()
        : kind == ChannelKind::Feishu ? body["content"]["text"].toString()
                                      : body["text"]["content"].toString();
}

} // namespace

/// What is sent to each service, and what is made of its reply.
class AlarmMessageTest : public QObject
{
    Q_OBJECT

    ThreadTranslator m_translator;

private slots:
    void keepsWithinEachServicesLimit_data();
    void keepsWithinEachServicesLimit();
    void countsWhatADigestLeavesOut();
    void mentionsNobodyOnAJobsWord();
    void speaksTheChannelsLanguageAndNoOtherThreadDoes();
    void readsReplies_data();
    void readsReplies();
    void takesTheLastLinesAsATerminalShowsThem();
};

void AlarmMessageTest::keepsWithinEachServicesLimit_data()
{
    QTest::addColumn<QString>("unit");
    QTest::addColumn<int>("count");
    for (const QString &unit : {u"a"_s, u"中"_s, u"😀"_s, u"&"_s, u"<"_s, u"\""_s}) {
        for (const int count : {1, 2, 500})
            QTest::addRow("%d of %s", count, qUtf8Printable(unit)) << unit << count;
    }
}

void AlarmMessageTest::keepsWithinEachServicesLimit()
{
    QFETCH(QString, unit);
    QFETCH(int, count);
    const std::vector alarms(count, alarmWith(unit.repeated(128 / unit.size()), unit.repeated(1000 / unit.size())));
    for (const ChannelLanguage language : allValuesOf<ChannelLanguage>()) {
        const SpokenLanguage spoken(language);
        QCOMPARE_LE(textFor(ChannelKind::WeCom, alarms).toUtf8().size(), 2048);
        QCOMPARE_LE(textFor(ChannelKind::Slack, alarms).size(), 4000);
        QCOMPARE_LE(bodyFor(ChannelKind::DingTalk, alarms).size(), 20'000);
        QCOMPARE_LE(bodyFor(ChannelKind::Feishu, alarms).size(), 20'000);
        VERIFY_CONTAINS(textFor(ChannelKind::WeCom, alarms), "carillon://a:1/runs/7");
    }
}

void AlarmMessageTest::countsWhatADigestLeavesOut()
{
    const SpokenLanguage english(ChannelLanguage::English);
    std::vector alarms(500, alarmWith("a", "exit code 1"));
    alarms.back().event.kind = AlarmKind::Lost;
    const QString text = textFor(ChannelKind::WeCom, alarms);
    QVERIFY2(text.startsWith("[Carillon] 500 alarms: Failed 499, Lost 1\n"), qPrintable(text));
    VERIFY_CONTAINS(text, "| exit code 1");
    VERIFY_CONTAINS(text, u"\n%1 more are in the console"_s.arg(500 - text.count("Failed: g/a")));
}

void AlarmMessageTest::mentionsNobodyOnAJobsWord()
{
    const std::vector alarms{alarmWith("<!here>", R"(<!channel> <@all> <at user_id="all">x</at> & more)")};
    VERIFY_CONTAINS(textFor(ChannelKind::Slack, alarms), "&lt;!channel&gt;");
    QVERIFY(!textFor(ChannelKind::Slack, alarms).contains(u'<'));
    QVERIFY(!textFor(ChannelKind::WeCom, alarms).contains("<@"));
    QVERIFY(!textFor(ChannelKind::Feishu, alarms).contains("<at"));
}

void AlarmMessageTest::speaksTheChannelsLanguageAndNoOtherThreadDoes()
{
    std::vector alarms{alarmWith("a", "x")};
    alarms.front().event.reason = Reason::ExecutorGone;
    QSet<QString> causes;
    for (const ChannelLanguage language : allValuesOf<ChannelLanguage>()) {
        const SpokenLanguage spoken(language);
        causes.insert(textFor(ChannelKind::Slack, alarms).section(u'\n', 2, 2));
        QString elsewhere;
        std::thread([&] { elsewhere = textFor(ChannelKind::Slack, alarms); }).join();
        VERIFY_CONTAINS(elsewhere, "Cause: the executor is gone");
    }
    QCOMPARE(causes.size(), 4);
}

void AlarmMessageTest::readsReplies_data()
{
    QTest::addColumn<ChannelKind>("kind");
    QTest::addColumn<int>("status");
    QTest::addColumn<QString>("body");
    QTest::addColumn<int>("wait"); // In seconds; -1 for a yes.
    QTest::newRow("a webhook with nothing to say") << ChannelKind::Webhook << 204 << "" << -1;
    QTest::newRow("a redirect") << ChannelKind::Webhook << 302 << "" << 0;
    QTest::newRow("Slack's yes") << ChannelKind::Slack << 200 << "ok" << -1;
    QTest::newRow("Slack's no with 200") << ChannelKind::Slack << 200 << R"({"ok":false,"error":"x"})" << 0;
    QTest::newRow("Slack's limit") << ChannelKind::Slack << 429 << "rate_limited" << 30;
    QTest::newRow("DingTalk's wrong signature") << ChannelKind::DingTalk << 200 << R"({"errcode":310000})" << 0;
    QTest::newRow("DingTalk's limit") << ChannelKind::DingTalk << 200 << R"({"errcode":130101})" << 600;
    QTest::newRow("a proxy's page") << ChannelKind::DingTalk << 200 << "<html>Sign in</html>" << 0;
    QTest::newRow("WeCom's limit") << ChannelKind::WeCom << 200 << R"({"errcode":45009})" << 60;
    QTest::newRow("Feishu's wrong signature") << ChannelKind::Feishu << 200 << R"({"code":19021})" << 0;
    QTest::newRow("Feishu's limit") << ChannelKind::Feishu << 200 << R"({"code":11232})" << 60;
    QTest::newRow("Feishu's older yes") << ChannelKind::Feishu << 200 << R"({"StatusCode":0})" << -1;
}

void AlarmMessageTest::readsReplies()
{
    QFETCH(ChannelKind, kind);
    QFETCH(int, status);
    QFETCH(QString, body);
    const SendOutcome outcome =
        outcomeOfReply(kind, {status, {{"Retry-After", status == 429 ? "30" : "0"}}, body.toUtf8()});
    QTEST(outcome.result ? -1 : int(outcome.retryAfter / 1s), "wait");
}

void AlarmMessageTest::takesTheLastLinesAsATerminalShowsThem()
{
    QCOMPARE(lastLinesOf({100, "cut off\n10%\r90%\rdone\r\n\x1b[31mred\x1b[0m\x07\n\n"}),
             (QStringList{"done", "red "}));
    QCOMPARE(lastLinesOf({0, "line\n"_ba.repeated(100)}).size(), 20);
}

QTEST_GUILESS_MAIN(AlarmMessageTest)
#include "tst_alarmmessage.moc"
