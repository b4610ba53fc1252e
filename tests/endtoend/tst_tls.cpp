#include "certificates.h"
#include "deployment.h"
#include "mariadb.h"

#include <csignal>

using namespace carillon;

namespace {

const QString loopback = "IP:127.0.0.1";

QStringList serving(const QString &stem, const Authority &trusted)
{
    return {"--tls-cert", stem + ".pem", "--tls-key", stem + ".key", "--tls-ca", trusted.certificate()};
}

} // namespace

class TlsTest : public QObject
{
    Q_OBJECT

    QString stem(const QString &name) const { return m_folder.filePath(name); }

    QTemporaryDir m_folder;
    Authority m_authority;
    Authority m_other;

private slots:
    void runsJobsAndStreamsLogsOverTlsOnBothSides();
    void hasEachDaemonVerifyTheOtherAndReloadOnSighup();
    void reachesMySqlByVerifiedTlsOrNotAtAll_data();
    void reachesMySqlByVerifiedTlsOrNotAtAll();
    void worksBehindAReverseProxyWithAPathPrefix();
};

void TlsTest::runsJobsAndStreamsLogsOverTlsOnBothSides()
{
    m_authority.issue(stem("admin"), loopback, "rsa");
    m_authority.issue(stem("executor"), loopback);
    Deployment site(serving(stem("admin"), m_authority));
    QVERIFY(site.addExecutor("g", serving(stem("executor"), m_authority)).address.startsWith("https://"));
    site.apply("jobs: [{name: j, group: g, script: {source: 'echo one; sleep 0.3; head -c 9000000 /dev/urandom | "
               "tee @DIR@/copy'}}]");
    const QByteArray log = site.ok({"logs", "--follow", site.startRun("j").text()});
    QVERIFY(log == "one\n" + readFile(site.path("copy")));

    VERIFY_CONTAINS(site.cli({"jobs", "--tls-ca", m_other.certificate()}).errors, "TLS failed");
    VERIFY_CONTAINS(site.cli({"jobs", "--tls-ca", ""}).errors, "TLS failed");
    VERIFY_CONTAINS(site.cli({"jobs", "--url", site.url().replace("127.0.0.1", "localhost")}).errors,
                    "host name did not match");
    QCOMPARE(site.cli({"jobs", "--url", site.url().replace("https", "http")}).exitCode, 1);
}

void TlsTest::hasEachDaemonVerifyTheOtherAndReloadOnSighup()
{
    m_authority.issue(stem("admin"), loopback);
    m_other.issue(stem("executor"), loopback);
    Deployment site(serving(stem("admin"), m_authority));
    ChildProcess doubter(buildPath("bin/carillon-executor"),
                         {"--data", site.path("doubter"), "--listen", "127.0.0.1:0", "--group", "g", "--admin",
                          site.url(), "--tls-ca", m_other.certificate()},
                         {{"CARILLON_EXECUTOR_TOKEN", testExecutorToken}});
    doubter.waitForLog("TLS failed");

    RunningExecutor &executor = site.addExecutor("g", serving(stem("executor"), m_authority));
    site.apply("jobs: [{name: j, group: g, script: {source: 'true'}}]");
    const RunId id = site.startRun("j");
    QTRY_VERIFY(site.ok({"executors"}).contains("TLS failed"));
    m_authority.issue(stem("executor"), loopback);
    executor.process->sendSignal(SIGHUP);
    QCOMPARE(site.waitForFire(id), RunState::Succeeded);

    writeFile(stem("admin.key"), readFile(stem("executor.key")));
    site.admin().sendSignal(SIGHUP);
    site.admin().waitForLog("keeping the old certificate: --tls-key: .* is not the key of the certificate");
    site.ok({"jobs"});
    m_other.issue(stem("admin"), loopback);
    site.admin().sendSignal(SIGHUP);
    site.admin().waitForLog("certificates reloaded");
    QCOMPARE(site.cli({"jobs"}).exitCode, 1);
    site.ok({"jobs", "--tls-ca", m_other.certificate()});
}

void TlsTest::reachesMySqlByVerifiedTlsOrNotAtAll_data()
{
    QTest::addColumn<QString>("names");
    QTest::addColumn<bool>("isTrusted");
    QTest::addColumn<QString>("outcome");
    QTest::newRow("right") << loopback << true << "listening on";
    QTest::newRow("another name") << "DNS:elsewhere.invalid" << true << "SSL";
    QTest::newRow("another authority") << loopback << false << "SSL";
    QTest::newRow("no TLS") << "" << true << "SSL is required, but the server does not support it";
}

void TlsTest::reachesMySqlByVerifiedTlsOrNotAtAll()
{
    QFETCH(QString, names);
    QFETCH(bool, isTrusted);
    QFETCH(QString, outcome);
    QStringList options;
    if (!names.isEmpty()) {
        (isTrusted ? m_authority : m_other).issue(stem("database"), names, "rsa");
        options << "--ssl-cert=" + stem("database.pem") << "--ssl-key=" + stem("database.key")
                << "--require-secure-transport";
    }
    MariaDb database(options);
    const QTemporaryDir data;
    ChildProcess admin(buildPath("bin/carillon-admin"),
                       {"--data", data.path(), "--listen", "127.0.0.1:0", "--database", database.createDatabase(),
                        "--database-ca", m_authority.certificate()});
    admin.waitForLog("listening on|carillon-admin: .*\n");
    VERIFY_CONTAINS(admin.errors(), outcome);
    QVERIFY(!admin.errors().contains("ss/word") && !admin.errors().contains("ss%2Fword"));
}

void TlsTest::worksBehindAReverseProxyWithAPathPrefix()
{
    m_authority.issue(stem("proxy"), loopback);
    writeFile(stem("proxy.both"), readFile(stem("proxy.pem")) + readFile(stem("proxy.key")));
    Deployment site({"--path-prefix", "/jobs/carillon", "--trusted-proxies", "127.0.0.2"});
    const quint16 port = freePort();
    writeFile(
        stem("proxy.cfg"),
        u"defaults\n mode http\n option forwardfor\n timeout connect 5s\n timeout client 30s\n timeout server 30s\n"
        "listen front\n bind 127.0.0.1:%1 ssl crt %2\n server admin 127.0.0.1:%3 source 127.0.0.2\n"_s
            .arg(QString::number(port), stem("proxy.both"), QString::number(site.port()))
            .toUtf8());
    const ChildProcess proxy("/usr/sbin/haproxy", {"-db", "-f", stem("proxy.cfg")});
    const QString url = u"https://127.0.0.1:%1/jobs/carillon"_s.arg(port);
    const QStringList through{"--url", url, "--tls-ca", m_authority.certificate()};
    QTRY_COMPARE(site.cli(QStringList{"jobs"} + through).exitCode, 0);

    site.addExecutor("g", {"--admin", url, "--tls-ca", m_authority.certificate()});
    site.apply("jobs: [{name: j, group: g, script: {source: 'echo live; sleep 600'}}]");
    ChildProcess follower(buildPath("bin/carillon"),
                          QStringList{"logs", "-f", site.startRun("j", through).text()} + through,
                          site.clientVariables());
    QTRY_COMPARE(follower.output(), "live\n");
    QVERIFY(site.ok({"audit", "--action", "run-started", "--json"}).contains(R"("address":"127.0.0.1")"));

    site.request({"POST",
                  "v1/jobs/1/stop",
                  {{"Authorization", "Bearer " + testAdminToken.toLatin1()}, {"X-Forwarded-For", "192.0.2.9"}}});
    QVERIFY(site.ok({"audit", "--action", "job-stopped", "--json"}).contains(R"("address":"127.0.0.1")"));
}

QTEST_GUILESS_MAIN(TlsTest)
#include "tst_tls.moc"
