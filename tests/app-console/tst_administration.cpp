#include "consoledriver.h"
#include "modelpeer.h"
#include "stockdatabase.h"

using namespace carillon;

/// Groups, accounts, the audit and job files.
class AdministrationTest : public QObject
{
    Q_OBJECT

    QString ok(const QStringList &command) const { return QString::fromUtf8(m_app->site.ok(command)); }

    std::unique_ptr<SignedInConsole> m_app;

private slots:
    void init();
    void cleanup();
    void managesAGroupAndItsSecrets();
    void managesUsersAndTokens();
    void showsAndExportsTheAudit();
    void exportsAndImportsWhatItHasShown();
    void importsACrontab();
    void cutsOverFromXxlJobAndBack();
};

void AdministrationTest::init()
{
    m_app = std::make_unique<SignedInConsole>();
}

void AdministrationTest::cleanup()
{
    m_app.reset();
}

void AdministrationTest::managesAGroupAndItsSecrets()
{
    ConsoleDriver &console = m_app->console;
    console.perform("executorsScreen");
    Ui::press(QKeySequence::New);
    Ui::fill("name", "new");
    Ui::fill("addresses", "nonsense");
    Ui::click("answer");
    TRY_CONTAINS(Ui::text("addressesNote"), "is not an address");
    Ui::fill("addresses", {});
    console.answer();

    Ui::clickItem("executors", "new");
    console.perform("setGroupToken");
    Ui::click("keepPrevious");
    console.answer();
    QCOMPARE(Ui::text("newToken").size(), 64);
    console.answer();
    console.perform("usersScreen");
    Ui::clickTab("accountTabs", "Secrets");
    Ui::choose("secretsGroup", "new");
    console.perform("newSecret");
    Ui::fill("name", "KEY");
    Ui::fill("value", "hidden-value");
    console.answer();
    TRY_CONTAINS(Ui::listed("secrets"), "KEY|");

    m_app->site.apply("jobs: [{name: blocker, group: new, handler: h}]");
    console.perform("executorsScreen");
    console.perform("deleteGroup");
    TRY_CONTAINS(Ui::question(), "deleted or moved first:\nblocker");
    Ui::find<QDialog>("question")->reject();
    m_app->site.ok({"delete", "blocker"});
    console.perform("deleteGroup");
    console.answer();
    QTRY_VERIFY(!Ui::listed("executors").contains("new"));
}

void AdministrationTest::managesUsersAndTokens()
{
    ConsoleDriver &console = m_app->console;
    console.perform("usersScreen");
    TRY_CONTAINS(Ui::listed("users"), "admin|Administrator|");
    console.perform("newUser");
    Ui::fill("name", "ada");
    Ui::choose("role:g", "Operator");
    console.answer();
    TRY_CONTAINS(Ui::listed("users"), "ada||Operator");

    Ui::clickItem("users", "ada");
    console.perform("editUser");
    m_app->site.ok({"user", "set", "ada", "--role", "g=viewer"});
    Ui::choose("role:g", "Editor");
    Ui::click("answer");
    TRY_CONTAINS(Ui::question(), "g: Viewer");
    console.answer();
    VERIFY_CONTAINS(ok({"users"}), "g=editor");

    Ui::clickTab("accountTabs", "Tokens");
    console.perform("newApiToken");
    Ui::fill("name", "deploy");
    Ui::fill("user", "ada");
    console.answer();
    const QString token = Ui::text("newToken");
    console.answer();
    VERIFY_CONTAINS(ok({"whoami", "--token", token}), "ada");
    Ui::clickItem("tokens", "deploy");
    console.perform("revokeToken");
    console.answer();
    QTRY_COMPARE(m_app->site.cli({"whoami", "--token", token}).exitCode, 1);
}

void AdministrationTest::showsAndExportsTheAudit()
{
    m_app->console.perform("auditScreen");
    Ui::fill("auditFilterEdit", "action:job-updated ");
    for (const char *retries : {"1", "2"})
        m_app->site.apply("jobs: [{name: j, group: g, handler: h, retries: "_ba + retries + "}]");
    TRY_CONTAINS(Ui::listed("auditDiff"), u"1−|retries: 1|1+|retries: 2"_s);
    m_app->console.perform("exportAudit");
    m_app->console.chooseFile(m_app->site.path("audit.csv"));
    TRY_CONTAINS(Ui::text("message"), "audit.csv");
    QCOMPARE(readFile(m_app->site.path("audit.csv")), m_app->site.ok({"audit", "--action", "job-updated", "--csv"}));
}

void AdministrationTest::exportsAndImportsWhatItHasShown()
{
    ConsoleDriver &console = m_app->console;
    const QString path = m_app->site.path("exported.yaml");
    m_app->site.apply("jobs: [{name: a, group: g, handler: h}]");
    console.perform("exportJobs");
    console.chooseFile(path);
    TRY_CONTAINS(Ui::text("message"), "exported.yaml");
    const QByteArray exported = readFile(path);
    QCOMPARE(exported, m_app->site.ok({"export"}));

    writeFile(path, "jobs:\n- {name: b, group: g, handlr: h}\n");
    console.perform("importJobs");
    console.chooseFile(path);
    TRY_CONTAINS(Ui::text("importBanner"), "exported.yaml:2");
    writeFile(path, QByteArray(exported).replace("retries: 0", "retries: 5") + "- {name: b, group: g, handler: h}\n");
    Ui::click("retry");
    QTRY_COMPARE(Ui::listed("plannedChanges"), "Changed|g/a\nNew|g/b");
    TRY_CONTAINS(Ui::listed("importDiff"), "+|retries: 5");

    m_app->site.apply("jobs: [{name: a, group: g, handler: h, owner: meanwhile}]");
    console.perform("applyImport");
    TRY_CONTAINS(Ui::text("importBanner"), "Nothing was applied");
    TRY_CONTAINS(Ui::listed("importDiff"), "owner: meanwhile");
    console.perform("applyImport");
    TRY_CONTAINS(ok({"jobs"}), "g/b");
}

void AdministrationTest::importsACrontab()
{
    ConsoleDriver &console = m_app->console;
    const QString path = m_app->site.path("crontab");
    writeFile(path, "30 2 * * * root /opt/backup.sh\n");
    console.perform("importCrontab");
    console.chooseFile(path);
    Ui::fill("group", "g");
    Ui::fill("zone", "Asia/Tokyo");
    console.answer();
    QTRY_COMPARE(Ui::listed("plannedChanges"), "New|g/backup");
    TRY_CONTAINS(Ui::text("importBanner"), "Line 1: the job runs as the executor's user, and not as root");
    console.perform("applyImport");
    TRY_CONTAINS(ok({"export"}), "Asia/Tokyo");
}

void AdministrationTest::cutsOverFromXxlJobAndBack()
{
    ConsoleDriver &console = m_app->console;
    MariaDb server;
    const StockDatabase source(server, StockDatabase::Version::V23);
    source.run("INSERT INTO xxl_job_group (id, app_name) VALUES (5, 'shop')");
    source.addJob(1, {{"job_group", "5"}, {"trigger_status", "1"}});
    QCOMPARE(source.importInto({"--data", m_app->site.path("admin")}).exitCode, 0);
    console.perform("jobsScreen");
    TRY_CONTAINS(Ui::listed("jobs"), "Awaits cut-over");

    const ModelPeer executor;
    postJson(m_app->site.url(), "api/registry",
             {{"XXL-JOB-ACCESS-TOKEN", testExecutorToken.toLatin1()}, {"User-Agent", "Go-http-client/1.1"}},
             registrationOf("shop", executor.address));
    console.perform("executorsScreen");
    TRY_CONTAINS(Ui::listed("executors"), u"XXL-JOB 2.2–3.4, Go|Cannot: run scripts, kill one run alone"_s);

    console.perform("cutOver");
    TRY_CONTAINS(Ui::text("cutOverEffect"), "1 imported job will be started");
    console.answer();
    VERIFY_CONTAINS(ok({"jobs", "--state", "on"}), "shop/job 1");
    console.perform("cutOver");
    Ui::choose("direction", "Back to XXL-JOB");
    TRY_CONTAINS(Ui::text("cutOverEffect"), "1 imported job will be stopped");
    console.answer();
    VERIFY_CONTAINS(ok({"jobs"}), "awaits cut-over");
}

CONSOLE_TEST_MAIN(AdministrationTest)
#include "tst_administration.moc"
