#include "deployment.h"
#include "mailserver.h"
#include "webhookreceiver.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QUrlQuery>

using namespace carillon;

namespace {

/// By another implementation than the admin's.
QByteArray hmac(const QByteArray &key, const QByteArray &message)
{
    return runToEnd(
               "openssl",
               {"dgst", "-sha256", "-binary", "-mac", "HMAC", "-macopt", "hexkey:" + QString::fromLatin1(key.toHex())},
               {}, 10s, message)
        .output.toBase64();
}

bool isNow(qint64 epochMs)
{
    return std::chrono::abs(SystemClock().now() - fromEpochMs(epochMs)) < 1min;
}

} // namespace

/// Each kind of channel, against real servers, through the test-send.
class ChannelsTest : public QObject
{
    Q_OBJECT

    HttpRequest sendTo(const QString &kind, const QByteArray &secret) const
    {
        m_site->ok({"channel", "add", kind, kind},
                   m_receiver->url(kind + "?key=the-key-in-the-url\n").toLatin1() + secret);
        m_site->ok({"channel", "test", kind});
        return m_receiver->requestsTo(kind.toLatin1()).at(0);
    }

    std::unique_ptr<WebhookReceiver> m_receiver;
    std::unique_ptr<Deployment> m_site;

private slots:
    void init();
    void mails_data();
    void mails();
    void signsAWebhook();
    void signsForDingTalk();
    void signsForFeishu();
    void noticesANoWithStatus200AndRepeatsNoKey();
    void neverTellsItsUrlOrSecret();
    void refusesWhatCannotWork_data();
    void refusesWhatCannotWork();
    void needsItsUrlAgainWhenTheKeyIsLost();
};

void ChannelsTest::init()
{
    m_receiver = std::make_unique<WebhookReceiver>();
    m_site = std::make_unique<Deployment>();
}

void ChannelsTest::mails_data()
{
    QTest::addColumn<QString>("server");
    QTest::addColumn<QString>("scheme");
    QTest::addColumn<QString>("password");
    QTest::addColumn<QString>("to");
    QTest::addColumn<bool>("isTrusted");
    QTest::addColumn<QString>("problem");
    QTest::newRow("STARTTLS") << "starttls" << "smtp" << "mail-password" << "a@b.example" << true << "";
    QTest::newRow("TLS") << "tls" << "smtps" << "mail-password" << "a@b.example" << true << "";
    QTest::newRow("a local relay") << "plain" << "smtp+plain" << "" << "a@b.example" << false << "";
    QTest::newRow("no STARTTLS on offer")
        << "plain" << "smtp" << "mail-password" << "a@b.example" << true << "STARTTLS";
    QTest::newRow("an unknown authority")
        << "starttls" << "smtp" << "mail-password" << "a@b.example" << false << "certificate";
    QTest::newRow("a wrong password") << "tls" << "smtps" << "wrong" << "a@b.example" << true << "535";
    QTest::newRow("an unknown address") << "tls" << "smtps" << "mail-password" << "nobody@b.example" << true
                                        << "550 no such mailbox";
}

void ChannelsTest::mails()
{
    QFETCH(QString, server);
    QFETCH(QString, scheme);
    QFETCH(QString, password);
    QFETCH(QString, to);
    QFETCH(bool, isTrusted);
    QFETCH(QString, problem);
    const MailServer mail(server);
    m_site->ok({"channel", "add", "mail", "email", "--from", "carillon@b.example", "--to", to, "--language", "ru",
                "--user", password.isEmpty() ? QString() : u"carillon"_s, "--ca",
                isTrusted ? mail.authority() : QString()},
               u"%1://127.0.0.1:%2\n%3\n"_s.arg(scheme, QString::number(mail.port()), password).toUtf8());
    const Finished test = m_site->cli({"channel", "test", "mail"});
    VERIFY_CONTAINS(test.errors, problem);
    QVERIFY2(test.exitCode == (problem.isEmpty() ? 0 : 1), qPrintable(test.errors));
    QTRY_COMPARE(mail.mails().size(), problem.isEmpty() ? 1U : 0U);
    if (problem.isEmpty())
        QCOMPARE(mail.mails().front().subject, u"[Carillon] Это проверка канала оповещений");
}

void ChannelsTest::signsAWebhook()
{
    const QByteArray key = "\x00\xff binary key of some length"_ba;
    const HttpRequest request = sendTo("webhook", "whsec_" + key.toBase64());
    const QByteArray time = headerValue(request.headers, "webhook-timestamp");
    QVERIFY(isNow(time.toLongLong() * 1000));
    QCOMPARE(headerValue(request.headers, "webhook-signature"),
             "v1," + hmac(key, headerValue(request.headers, "webhook-id") + '.' + time + '.' + request.body));
    QCOMPARE(QJsonDocument::fromJson(request.body)["alarms"][0]["kind"], "test");
}

void ChannelsTest::signsForDingTalk()
{
    const HttpRequest request = sendTo("dingtalk", "SECabc");
    // As a server reads a query, in which a plus is a space.
    const QUrlQuery query(QString::fromLatin1(request.query).replace(u'+', u' '));
    const QByteArray time = query.queryItemValue("timestamp").toLatin1();
    QVERIFY(isNow(time.toLongLong()));
    QCOMPARE(query.queryItemValue("key"), "the-key-in-the-url");
    QCOMPARE(query.queryItemValue("sign", QUrl::FullyDecoded).toLatin1(), hmac("SECabc", time + "\nSECabc"));
    QCOMPARE(QJsonDocument::fromJson(request.body)["msgtype"], "text");
}

void ChannelsTest::signsForFeishu()
{
    const QJsonDocument body = QJsonDocument::fromJson(sendTo("feishu", "secret").body);
    const QByteArray time = body["timestamp"].toString().toLatin1();
    QVERIFY(isNow(time.toLongLong() * 1000));
    QCOMPARE(body["sign"].toString().toLatin1(), hmac(time + "\nsecret", {}));
    QCOMPARE(body["msg_type"], "text");
}

void ChannelsTest::noticesANoWithStatus200AndRepeatsNoKey()
{
    sendTo("wecom", {});
    m_receiver->answer = [](const HttpRequest &request) {
        return HttpResponse::json(R"({"errcode":93000,"errmsg":"invalid webhook url )" + request.query + "\"}");
    };
    const Finished test = m_site->cli({"channel", "test", "wecom"});
    QCOMPARE(test.exitCode, 1);
    VERIFY_CONTAINS(test.errors, "93000");
    QVERIFY2(!test.errors.contains("the-key"), qPrintable(test.errors));
}

void ChannelsTest::neverTellsItsUrlOrSecret()
{
    sendTo("dingtalk", "the-signing-secret");
    m_site->ok({"channel", "set", "dingtalk", "--pause", "2m"});
    m_site->ok({"channel", "test", "dingtalk"});
    QVERIFY(m_receiver->requestsTo("dingtalk").back().query.contains("&sign="));

    const Channel channel =
        must(fromJson<std::vector<Channel>>(m_site->ok({"channels", "--json"}), UnknownKeys::Refuse)).front();
    const ChannelUpdate elsewhere{channel.spec, "http://127.0.0.1:1/", {}, channel.version};
    QCOMPARE(problemOf(outcomeOf<Channel>(
                 [&](auto context, auto done) { m_site->api().updateChannel(channel.id, elsewhere, context, done); })),
             "secret: has to be given again for another server");

    const QByteArray told = m_site->ok({"channels", "--json"}) + m_site->ok({"audit", "--json"});
    m_site->admin().stop();
    const QByteArray all = told + m_site->admin().errors().toUtf8() + readFile(m_site->path("admin/carillon.sqlite"));
    QVERIFY(all.contains("dingtalk") && !all.contains("the-key") && !all.contains("the-signing"));
}

void ChannelsTest::refusesWhatCannotWork_data()
{
    QTest::addColumn<QString>("arguments");
    QTest::addColumn<QString>("input");
    QTest::addColumn<QString>("problem");
    QTest::newRow("a password in the clear")
        << "email --from a@b --user u" << "smtp+plain://b.example\np" << "user: a login needs";
    QTest::newRow("a server without its scheme") << "email --from a@b" << "b.example:587" << "url: must be smtp://";
    QTest::newRow("no sender") << "email" << "smtp://b.example" << "from: must not be empty";
    QTest::newRow("a group's mail to nobody")
        << "email --from a@b --all-groups" << "smtp://b.example" << "to: needs an address";
    QTest::newRow("a header in an address")
        << "email --from a@b\r\nBcc:c@d" << "smtp://b.example" << "is not an e-mail address";
    QTest::newRow("a file") << "slack" << "file://b.example/etc/passwd" << "url: must be a URL";
    QTest::newRow("an unsigned webhook") << "webhook" << "https://b.example/" << "secret: needs at least 16";
    QTest::newRow("more than the service takes")
        << "wecom --pause 1s" << "https://b.example/" << "pause: must be at least 4s";
    QTest::newRow("a misspelt group") << "slack --group biling" << "https://b.example/" << "there is no group";
}

void ChannelsTest::refusesWhatCannotWork()
{
    QFETCH(QString, arguments);
    QFETCH(QString, input);
    QFETCH(QString, problem);
    const Finished added = m_site->cli(QStringList{"channel", "add", "c"} + arguments.split(u' '), input.toUtf8());
    VERIFY_CONTAINS(added.errors, problem);
    QCOMPARE(added.exitCode, 2);
}

void ChannelsTest::needsItsUrlAgainWhenTheKeyIsLost()
{
    sendTo("slack", {});
    m_site->admin().stop();
    QVERIFY(QFile::remove(m_site->path("admin/secrets.key")));
    const RunningAdmin &admin = m_site->admins().front();
    VERIFY_CONTAINS(runToEnd(buildPath("bin/carillon-admin"), admin.flags, admin.variables).errors,
                    "the key of the secrets");
    QCOMPARE(runToEnd(buildPath("bin/carillon-admin"), QStringList("forget-secrets") + admin.flags).output,
             "The channel slack needs its URL and secret again\n");
    m_site->startAdmin();
    VERIFY_CONTAINS(m_site->cli({"channel", "test", "slack"}).errors, "give them again");
    m_site->ok({"channel", "set", "slack", "--new-url"}, m_receiver->url("slack").toLatin1());
    m_site->ok({"channel", "test", "slack"});
}

QTEST_GUILESS_MAIN(ChannelsTest)
#include "tst_channels.moc"
