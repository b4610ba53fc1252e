#include "consoledriver.h"
#include "httpserver.h"

#include <QAbstractScrollArea>

using namespace carillon;

/// The history, as the overview, the runs and the timeline show it.
class RunsScreenTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<SignedInConsole> m_app;

private slots:
    void init();
    void cleanup();
    void opensTheRowsBehindTheOverviewsNumbers();
    void tellsARunsStoryAndLinksItsRelatives();
    void holdsNewRunsBackWhileOneIsSelected();
    void warnsThatAStockExecutorKillsAllOfAJobsRuns();
    void countsBeforeItCleansUp();
    void zoomsFromAGroupsLaneToItsRuns();
};

void RunsScreenTest::init()
{
    m_app = std::make_unique<SignedInConsole>();
    m_app->site.apply("jobs:\n- {name: flaky, group: g, script: {source: '[ -e @DIR@/once ] || { touch @DIR@/once; "
                      "exit 2; }'}, retries: 1, backoff: 1ms, children: [child]}\n"
                      "- {name: child, group: g, script: {source: exit 3}, schedule: {every: 2h}}");
    m_app->site.startRun("flaky", {"--wait"});
    m_app->site.waitForFire({3});
}

void RunsScreenTest::cleanup()
{
    m_app.reset();
}

void RunsScreenTest::opensTheRowsBehindTheOverviewsNumbers()
{
    TRY_CONTAINS(Ui::listed("trouble"), "Failed|g/child");
    TRY_CONTAINS(Ui::listed("comingFires"), "g/child|in 2 h");
    TRY_CONTAINS(Ui::text("failedTotal"), "Failed: 2");
    Ui::click("failedTotal");
    QTRY_COMPARE(Ui::rows("runs").size(), 2);
    Ui::press(Qt::ALT | Qt::Key_Left);
    Ui::choose("period", "Past week");
    m_app->console.perform("asTable");
    QTRY_COMPARE(Ui::rows("outcomes").size(), 7);
    Ui::click("failingTile");
    QTRY_COMPARE(Ui::text("jobCount"), "1 job");
}

void RunsScreenTest::tellsARunsStoryAndLinksItsRelatives()
{
    m_app->console.perform("runsScreen");
    Ui::clickItem("runs", "1");
    TRY_CONTAINS(Ui::text("story"), "Started on request");
    VERIFY_CONTAINS(Ui::text("story"), "Message\nexit code 2\nWhole fire\nSucceeded");
    TRY_CONTAINS(Ui::listed("relatedRuns"), "Succeeded|2|Attempt 2");
    Ui::clickItem("relatedRuns", "Child: g/child");
    Ui::press(Qt::Key_Return);
    TRY_CONTAINS(Ui::listed("relatedRuns"), "Parent: g/flaky");
}

void RunsScreenTest::holdsNewRunsBackWhileOneIsSelected()
{
    m_app->console.perform("runsScreen");
    Ui::clickItem("runs", "3");
    m_app->console.perform("rerun");
    m_app->console.answer();
    QTRY_COMPARE(Ui::text("runsBadge"), "1 new run");
    QCOMPARE(Ui::rows("runs").size(), 3);
    Ui::click("runsBadge");
    TRY_CONTAINS(Ui::rows("runs").first(), "|4|g/child|Rerun");
}

void RunsScreenTest::warnsThatAStockExecutorKillsAllOfAJobsRuns()
{
    HttpServer stock([](const HttpRequest &) {
        return HttpAcceptance{1 << 20, [](const HttpRequest &, const HttpResponder &responder) {
                                  responder.send(HttpResponse::json("{\"code\":200}"));
                              }};
    });
    m_app->site.ok({"group", "add", "old", "--address", must(stock.listen({QHostAddress::LocalHost, 0})).url()});
    m_app->site.apply("jobs: [{name: j, group: old, handler: h}]");
    m_app->site.startRun("j");
    m_app->console.perform("runsScreen");
    Ui::clickItem("runs", "Running");
    Ui::press(Qt::CTRL | Qt::SHIFT | Qt::Key_K);
    VERIFY_CONTAINS(Ui::question(), "it ends all of the job's runs that it has");
}

void RunsScreenTest::countsBeforeItCleansUp()
{
    m_app->console.perform("runsScreen");
    m_app->console.perform("cleanUp");
    QTRY_COMPARE(Ui::text("cleanUpCount"), "0 runs will be removed for good.");
    QVERIFY(!Ui::find("answer")->isEnabled());
    Ui::choose("rule", "All runs");
    QTRY_COMPARE(Ui::text("cleanUpCount"), "3 runs will be removed for good.");
    m_app->console.answer();
    QTRY_COMPARE(Ui::text("runsEmpty"), "Nothing has run yet.");
}

void RunsScreenTest::zoomsFromAGroupsLaneToItsRuns()
{
    m_app->console.perform("timelineScreen");
    TRY_CONTAINS(Ui::text("timeline"), "among them: Failed");
    Ui::press(Qt::Key_Return);
    TRY_CONTAINS(Ui::text("timeline"), "run 3, Failed");
    QCOMPARE(Ui::text("timeline").count("1 fire"), 7);

    QWidget *lanes = Ui::find<QAbstractScrollArea>("timeline")->viewport();
    QTest::mousePress(lanes, Qt::LeftButton, {}, {lanes->width() * 3 / 4, 60});
    QTest::mouseRelease(lanes, Qt::LeftButton, {}, {lanes->width() - 20, 60});
    QTRY_VERIFY(!Ui::text("timeline").contains("run 3"));
    Ui::press(Qt::Key_Backspace);
    m_app->console.perform("timelineRuns");
    QTRY_COMPARE(Ui::rows("runs").size(), 3);
}

CONSOLE_TEST_MAIN(RunsScreenTest)
#include "tst_runsscreen.moc"
