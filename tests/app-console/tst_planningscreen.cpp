#include "consoledriver.h"

using namespace carillon;

/// Flows, calendars, backfills and freezes in the console.
class PlanningScreenTest : public QObject
{
    Q_OBJECT

    QString said(const QStringList &command) const { return QString::fromUtf8(m_app->site.ok(command)); }

    void select(const QString &job) const
    {
        m_app->console.perform("jobsScreen");
        Ui::clickItem("jobs", job);
    }

    std::unique_ptr<SignedInConsole> m_app;

private slots:
    void init();
    void cleanup();
    void drawsAFlowLiveAndGetsItGoingAgain();
    void makesACalendarAndPreviewsAJobOnIt();
    void previewsStartsAndCancelsABackfill();
    void freezesAndThaws();
};

void PlanningScreenTest::init()
{
    m_app = std::make_unique<SignedInConsole>();
}

void PlanningScreenTest::cleanup()
{
    m_app.reset();
}

void PlanningScreenTest::drawsAFlowLiveAndGetsItGoingAgain()
{
    m_app->site.apply("jobs: [{name: a, group: g, script: {source: 'true'}}, {name: b, group: g, after: {jobs: [a]}, "
                      "script: {source: exit 3}},"
                      "{name: c, group: g, after: {jobs: [a, b]}, script: {source: 'true'}}]");
    select("g/a");
    Ui::clickTab("jobTabs", "Flow");
    TRY_CONTAINS(Ui::text("flow:g/c"), "No fire in this flow");
    m_app->site.startRun("a");
    TRY_CONTAINS(Ui::text("flow:g/b"), "Failed");
    TRY_CONTAINS(Ui::text("flow:g/c"), "Skipped");
    QVERIFY(Ui::find("flow:g/a")->x() < Ui::find("flow:g/b")->x()
            && Ui::find("flow:g/b")->x() < Ui::find("flow:g/c")->x());

    Ui::click("flow:g/b");
    TRY_CONTAINS(Ui::text("flowNote"), "exit code 3");
    m_app->console.perform("markSucceeded");
    Ui::fill("reason", "done by hand");
    m_app->console.answer();
    TRY_CONTAINS(Ui::text("flow:g/c"), "Succeeded");
}

void PlanningScreenTest::makesACalendarAndPreviewsAJobOnIt()
{
    ConsoleDriver &console = m_app->console;
    m_app->site.apply("jobs: [{name: p, group: g, handler: h}, {name: a, group: g, handler: h, schedule: {cron: '0 0 9 "
                      "? * MON-FRI', zone: UTC}}]");
    Ui::press(Qt::CTRL | Qt::Key_9);
    Ui::clickTab("planningTabs", "Calendars");
    console.perform("newCalendar");
    Ui::fill("name", "cn");
    Ui::fill("holidays", "04/01/2100");
    Ui::click("answer");
    TRY_CONTAINS(Ui::text("holidaysNote"), "line 1");
    Ui::fill("holidays", "2100-01-04");
    writeFile(m_app->site.path("days.txt"), "2100-01-09 补班\n");
    Ui::click("addFile");
    console.chooseFile(m_app->site.path("days.txt"));
    TRY_CONTAINS(Ui::find("workdays")->property("plainText").toString(), "2100-01-09");
    console.answer();
    TRY_CONTAINS(Ui::listed("calendars"), "cn|1|1|Sat, Sun|2100-01-04");

    select("g/a");
    console.perform("editJob");
    QTRY_COMPARE(Ui::text("name"), "a");
    Ui::choose("calendar", "cn");
    Ui::fill("startDate", "2100-01-02");
    Ui::fill("endDate", "2100-01-10");
    QTRY_COMPARE(Ui::rows("nextFires").size(), 5);
    VERIFY_CONTAINS(Ui::rows("nextFires").first(), "Tue 2100-01-05 09:00");
    VERIFY_CONTAINS(Ui::rows("nextFires").last(), "Sat 2100-01-09 09:00");
    Ui::fill("labels", "db, nightly");
    Ui::fill("parentSearch", "g/p");
    Ui::press(QKeySequence::Save);
    TRY_CONTAINS(said({"jobs", "--label", "nightly", "--json"}), R"("endDate":"2100-01-10","after":{"jobs":["g/p"])");

    select("g/a");
    console.perform("whyJob");
    Ui::fill("time", "2100-01-04");
    TRY_CONTAINS(Ui::text("explanation"), R"(the calendar "cn" leaves out that day)");
}

void PlanningScreenTest::previewsStartsAndCancelsABackfill()
{
    m_app->site.apply("jobs: [{name: a, group: g, schedule: {cron: '@daily', zone: UTC}, enabled: false, "
                      "paramTemplate: true, param: 'day={{due:MMdd}}', script: {source: sleep 0.5}}]");
    select("g/a");
    m_app->console.perform("backfillJob");
    Ui::fill("from", "2020-01-01");
    Ui::fill("to", "2020-12-31");
    TRY_CONTAINS(Ui::text("backfillCount"), "366 fires");
    VERIFY_CONTAINS(Ui::listed("backfillFires"), "2020-01-02 00:00:00 UTC|day=0102");
    m_app->console.answer();
    QTRY_VERIFY_WITH_TIMEOUT(Ui::listed("backfills").contains(QRegularExpression(R"(Running\|g/a\|[1-9]\d* / 366)")),
                             30'000);
    Ui::clickItem("backfills", "g/a");
    m_app->console.perform("cancelBackfill");
    TRY_CONTAINS(Ui::listed("backfills"), "Cancelled");
}

void PlanningScreenTest::freezesAndThaws()
{
    ConsoleDriver &console = m_app->console;
    m_app->site.apply("jobs: [{name: a, group: g, labels: [db], script: {source: 'true'}}]");
    console.perform("planningScreen");
    console.perform("newFreeze");
    Ui::fill("reason", "<b>release");
    Ui::fill("labels", "bd");
    Ui::click("answer");
    TRY_CONTAINS(Ui::text("labelsNote"), "no job has the label");
    Ui::fill("labels", "db");
    console.answer();
    TRY_CONTAINS(Ui::listed("freezes"), "Quiet|All groups, labelled db|<b>release");

    select("g/a");
    console.perform("runOnce");
    Ui::find("ignoreFreeze");
    Ui::click("answer");
    TRY_CONTAINS(Ui::text("ignoreFreezeNote"), "holds this job");
    Ui::click("ignoreFreeze");
    console.answer();
    QTRY_COMPARE(statesOf(m_app->site.runsOf("a")), "succeeded");

    console.perform("planningScreen");
    Ui::clickItem("freezes", "<b>release");
    console.perform("thaw");
    console.answer();
    QTRY_VERIFY(Ui::rows("freezes").isEmpty());
}

CONSOLE_TEST_MAIN(PlanningScreenTest)
#include "tst_planningscreen.moc"
