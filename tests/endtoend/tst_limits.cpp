#include "deployment.h"
#include "nuisance.h"

#include <QTcpSocket>

using namespace carillon;

namespace {

/// A sanitizer keeps freed memory in quarantine, up to 256 MiB.
#ifdef __SANITIZE_ADDRESS__
constexpr qint64 mostGrowthInKb = qint64(640) * 1024;
#else
constexpr qint64 mostGrowthInKb = qint64(64) * 1024;
#endif

HttpHeaders asAdministrator()
{
    return {{"Authorization", "Bearer " + testAdminToken.toLatin1()}};
}

} // namespace

class LimitsTest : public QObject
{
    Q_OBJECT

private slots:
    void firesEveryDueTimeAndStaysSmallAmidStalledAndOversizedRequests();
    void holdsLittleForAReaderThatTakesNothing();
    void takesWhatRealUseNeedsAndRefusesMoreWithNothingApplied();
    void keepsAUsersTextOutOfSqlHeadersAndPaths();
};

void LimitsTest::firesEveryDueTimeAndStaysSmallAmidStalledAndOversizedRequests()
{
    Deployment site;
    site.addExecutor("g");
    site.apply("jobs: [{name: j, group: g, schedule: {every: 1s}, grace: 2s, script: {source: 'true'}}]");
    const qint64 before = site.admin().memory("VmRSS");
    qint64 most = 0;
    {
        const Nuisance nuisance(site.port(), testAdminToken.toLatin1(), 500);
        waitUntil(
            [&] {
                most = std::max(most, site.admin().memory("VmRSS"));
                return nuisance.refusals() >= 300;
            },
            "the refusals", 60s);
        site.ok({"stop", "j"});
    }
    QTRY_VERIFY(!isOpen(site.runsOf("j").back().state));
    const std::vector<Run> runs = site.runsOf("j");
    QVERIFY(runs.size() >= 5);
    QCOMPARE(statesOf(runs).count("succeeded"), std::ssize(runs));
    QVERIFY2(most - before < mostGrowthInKb, QByteArray::number(most - before).constData());
}

void LimitsTest::holdsLittleForAReaderThatTakesNothing()
{
    Deployment site;
    site.addExecutor("g");
    site.apply("jobs: [{name: j, group: g, script: {source: 'head -c 200M /dev/zero'}}]");
    site.startRun("j", {"--wait"});
    const qint64 before = site.admin().memory("VmRSS");
    QTcpSocket reader;
    reader.setReadBufferSize(1000);
    reader.connectToHost(QHostAddress::LocalHost, site.port());
    reader.write("GET /v1/runs/1/log/stream HTTP/1.1\r\nAuthorization: Bearer " + testAdminToken.toLatin1()
                 + "\r\n\r\n");
    QTRY_COMPARE(reader.bytesAvailable(), 1000);
    QCOMPARE(site.ok({"logs", "1"}).size(), 200 << 20); // Long enough for the first to have had it all too.
    QVERIFY(site.admin().memory("VmRSS") - before < mostGrowthInKb);
}

void LimitsTest::takesWhatRealUseNeedsAndRefusesMoreWithNothingApplied()
{
    Deployment site;
    const auto withScript = [](qsizetype size) {
        return "jobs:\n- {name: small, group: g, handler: h}\n- {name: big, group: g, script: {source: '#"
            + QByteArray(size, 'x') + "'}}";
    };
    writeFile(site.path("big.yaml"), withScript(3 << 20));
    VERIFY_CONTAINS(site.cli({"apply", site.path("big.yaml")}).errors,
                    "big.yaml:3: jobs[1].script.source: has 3145729 bytes; the limit is 2097152");
    VERIFY_CONTAINS(errorOf(site.request({"POST", "v1/apply", asAdministrator(), QByteArray(100'000, '[')})).text(),
                    "too deeply nested");
    QCOMPARE(site.request({"POST", "v1/jobs/1/run", asAdministrator(), QByteArray(600'000, ' ')}).status, 413);
    QCOMPARE(site.ok({"jobs", "--json"}), "[]\n");

    site.addExecutor("g");
    site.apply(withScript(1 << 20));
    QCOMPARE(site.cli({"run", "big", "--wait"}).exitCode, 0);
}

void LimitsTest::keepsAUsersTextOutOfSqlHeadersAndPaths()
{
    Deployment site;
    const QString group = u"'; --%0d 组"_s;
    const RunningExecutor &executor = site.addExecutor(group);
    site.apply(R"(jobs: [{name: '..', group: "'; --%0d 组", script: {source: 'printf %s "$CARILLON_JOB"'}}])");
    QCOMPARE(site.ok({"logs", site.startRun(group + "/..", {"--wait"}).text()}), group.toUtf8() + "/..");
    QCOMPARE(QDir(executor.dataFolder + "/logs").entryList(QDir::AllEntries | QDir::NoDotAndDotDot).size(), 1);
    VERIFY_CONTAINS(
        errorOf(site.request({"POST", "v1/apply", asAdministrator(), R"({"groups":[{"name":"a\r\nX: 1"}]})"})).text(),
        "without control characters");
}

QTEST_GUILESS_MAIN(LimitsTest)
#include "tst_limits.moc"
