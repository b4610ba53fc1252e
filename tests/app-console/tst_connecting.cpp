#include "certificates.h"
#include "consoledriver.h"
#include "httpserver.h"
#include "mariadb.h"
#include "window/linkrelay.h"

#include <QClipboard>
#include <QSignalSpy>

using namespace carillon;

class ConnectingTest : public QObject
{
    Q_OBJECT

    static void signIn(const QString &addresses, const QString &user, const QString &password)
    {
        Ui::fill("addresses", addresses);
        Ui::fill("user", user);
        Ui::fill("password", password + u'\n');
    }

    static qsizetype signInsOf(const Deployment &site)
    {
        return site.ok({"tokens", "--json"}).count("\"signIn\":true");
    }

    static QString homePath(const QString &name) { return qEnvironmentVariable("XDG_CONFIG_HOME") + u'/' + name; }

    std::unique_ptr<ChildProcess> m_bus;
    std::unique_ptr<ChildProcess> m_keyring;

private slots:
    void initTestCase();
    void givesEachReasonItsOwnMessage();
    void keepsATokenInTheKeychainOnlyIfAsked();
    void keepsADraftThroughSigningInAgain();
    void movesToAnotherAdminAndResumesALogAtTheSameByte();
    void opensLinksOnlyThroughAProfile();
};

void ConnectingTest::initTestCase()
{
    // With no folder of services, this bus can start nothing by itself.
    writeFile(homePath("bus.conf"),
              "<busconfig><listen>" + qgetenv("DBUS_SESSION_BUS_ADDRESS")
                  + "</listen><policy context='default'>"
                    "<allow send_destination='*'/><allow receive_sender='*'/><allow own='*'/></policy></busconfig>");
    m_bus = std::make_unique<ChildProcess>(
        "dbus-daemon", QStringList{"--nofork", "--print-address", "--config-file", homePath("bus.conf")});
    waitUntil([&] { return m_bus->output().contains("guid"); }, "the bus");
    m_keyring = std::make_unique<ChildProcess>("gnome-keyring-daemon",
                                               QStringList{"--foreground", "--unlock", "--components=secrets"},
                                               Variables{{"HOME", homePath({})}});
    m_keyring->write("keyring-password");
    m_keyring->closeWriteChannel();
    waitUntil(
        [] {
            return runToEnd("dbus-send",
                            {"--session", "--print-reply", "--dest=org.freedesktop.secrets", "/org/freedesktop/secrets",
                             "org.freedesktop.DBus.Peer.Ping"})
                       .exitCode
                == 0;
        },
        "the keyring");
}

void ConnectingTest::givesEachReasonItsOwnMessage()
{
    const Authority authority;
    const QTemporaryDir folder;
    authority.issue(folder.filePath("admin"), "IP:127.0.0.1");
    const Deployment site({"--tls-cert", folder.filePath("admin.pem"), "--tls-key", folder.filePath("admin.key"),
                           "--tls-ca", authority.certificate()});
    site.addUser("ada", {});
    HttpServer future([](const HttpRequest &) { return HttpResponse::json(R"({"user":"ada","version":"7.0.0"})"); });
    const QString futureUrl = must(future.listen({QHostAddress::LocalHost, 0})).url();
    const ConsoleDriver console;

    signIn("ftp://x", "ada", "x");
    TRY_CONTAINS(Ui::text("addressesNote"), "is not an address");
    signIn(u"127.0.0.1:%1"_s.arg(freePort()), "ada", "x");
    TRY_CONTAINS(Ui::text("connectProblem"), "No admin answers");
    signIn(futureUrl, "ada", "x");
    TRY_CONTAINS(Ui::text("connectProblem"), "The admin has version 7.0.0");
    signIn(site.url(), "ada", "x");
    TRY_CONTAINS(Ui::text("connectProblem"), "is not trusted");
    Ui::fill("certificate", authority.certificate() + u'\n');
    TRY_CONTAINS(Ui::text("connectProblem"), "the password is wrong");
    QVERIFY(Profile::saved().isEmpty());
    Ui::fill("password", "ada-password\n");
    TRY_CONTAINS(Ui::text("connectionStatus"), "Live");
    QCOMPARE(Profile::saved().value(0).certificateFile, authority.certificate());
}

void ConnectingTest::keepsATokenInTheKeychainOnlyIfAsked()
{
    const Deployment site;
    site.addUser("ada", {});
    ConsoleDriver console;
    signIn(site.url(), "ada", "ada-password");
    console.perform("switchProfile");
    QTRY_COMPARE(signInsOf(site), 1);

    Ui::click("staysSignedIn");
    Ui::fill("password", "ada-password\n");
    TRY_CONTAINS(Ui::text("connectionStatus"), "Live");
    console.restart();
    Ui::press(Qt::Key_Return);
    TRY_CONTAINS(Ui::text("connectionStatus"), "Live");
    QCOMPARE(signInsOf(site), 2);
    QSettings().sync();
    const QByteArray settings = readFile(QSettings().fileName());
    QVERIFY(settings.contains("ada") && !settings.contains("ada-password")
            && !QString::fromUtf8(settings).contains(QRegularExpression("[0-9a-f]{64}")));

    console.perform("signOut");
    QTRY_COMPARE(signInsOf(site), 1);
    Ui::click("connect");
    QTRY_VERIFY(Ui::find("password")->hasFocus());
    QCOMPARE(Ui::text("connectProblem"), "");
}

void ConnectingTest::keepsADraftThroughSigningInAgain()
{
    const Deployment site;
    site.apply("jobs: [{name: j, group: g, handler: h}]");
    ConsoleDriver console;
    console.connectTo(site, site.addUser("ada", {"g=editor"}));
    console.perform("newJob");
    Ui::fill("name", "draft");
    site.ok({"token", "revoke", "2"});
    Ui::click("signInAgain");
    Ui::fill("password", "ada-password");
    console.answer();
    Ui::fill("group", "g");
    console.perform("save");
    TRY_CONTAINS(QString::fromUtf8(site.ok({"jobs"})), "g/draft");
}

void ConnectingTest::movesToAnotherAdminAndResumesALogAtTheSameByte()
{
    MariaDb database;
    const QStringList flags{"--database", database.createDatabase()};
    Deployment site(flags);
    const quint16 standby = site.addAdmin(flags).port;
    site.addExecutor("g");
    site.apply(
        "jobs: [{name: j, group: g, script: {source: 'seq 2; until [ -e @DIR@/go ]; do sleep 0.05; done; seq 3 5'}}]");

    ConsoleDriver console;
    console.window().connectWith(site.urls().join(u','), testAdminToken.toLatin1(), {});
    console.window().openLink({u"127.0.0.1:%1"_s.arg(site.port()), site.startRun("j")});
    QTRY_COMPARE(Ui::text("log"), "1\n2");
    TRY_CONTAINS(Ui::text("connectionStatus"), QString::number(site.port()));
    console.perform("adminSummary");
    TRY_CONTAINS(Ui::listed("admins"), u":%1|Standing by|"_s.arg(standby));

    site.admin().crash();
    writeFile(site.path("go"), {});
    QTRY_COMPARE_WITH_TIMEOUT(Ui::text("log"), "1\n2\n3\n4\n5", 30'000);
    TRY_CONTAINS(Ui::text("connectionStatus"), u"Live on 127.0.0.1:%1"_s.arg(standby));
    TRY_CONTAINS(Ui::listed("admins"), u":%1|Leading|"_s.arg(standby));
    TRY_CONTAINS(console.action("adminSummary")->text(), "Admins: 1 of 2");
}

void ConnectingTest::opensLinksOnlyThroughAProfile()
{
    const Deployment site;
    site.apply("jobs: [{name: a, group: g, handler: h}, {name: b, group: g, handler: h}]");
    site.addUser("ada", {"g=viewer"});
    ConsoleDriver console;
    console.window().openLink({"elsewhere.invalid:80", JobId{1}});
    QCOMPARE(Ui::text("connectProblem"), "No saved profile has the admin elsewhere.invalid:80.");
    signIn(site.url(), "ada", "ada-password");
    console.perform("jobsScreen");
    Ui::clickItem("jobs", "g/b");
    console.perform("copyJobLink");
    const QString link = QApplication::clipboard()->text();
    QCOMPARE(link, u"carillon://127.0.0.1:%1/jobs/2"_s.arg(site.port()));

    console.perform("overviewScreen");
    Ui::press(Qt::CTRL | Qt::Key_K);
    Ui::press(QKeySequence::Paste);
    Ui::press(Qt::Key_Return);
    QTRY_COMPARE(Ui::text("jobFilterEdit"), "id:2");

    // As the desktop opens one: a second program passes it on, and ends.
    console.restart();
    const LinkRelay relay;
    connect(&relay, &LinkRelay::received, &console.window(), &MainWindow::openLink);
    QCOMPARE(runToEnd(buildPath("bin/carillon-console"), {QString(link).replace("/2", "/1")}).exitCode, 0);
    QTRY_VERIFY(Ui::find("password")->hasFocus());
    Ui::type("ada-password\n");
    QTRY_COMPARE(Ui::rows("jobs").size(), 1);
    VERIFY_CONTAINS(Ui::listed("jobs"), "g/a");
}

CONSOLE_TEST_MAIN(ConnectingTest)
#include "tst_connecting.moc"
