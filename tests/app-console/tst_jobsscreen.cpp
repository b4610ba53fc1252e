#include "consoledriver.h"
#include "tables/table.h"
#include "window/notifier.h"

#include <QClipboard>
#include <QHeaderView>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTextDocument>

using namespace carillon;

class JobsScreenTest : public QObject
{
    Q_OBJECT

    void addJobs(int count) const
    {
        QByteArray file = "jobs:\n";
        for (int job = 0; job < count; ++job)
            file += "- {name: job-" + QByteArray::number(1000 + job) + ", group: g, owner: team-"
                + QByteArray::number(job % 3) + ", script: {source: exit $1}, param: 0}\n";
        m_app->site.apply(file);
    }

    static QString nameIn(const QString &row) { return row.section(u'|', 2, 2); }

    std::unique_ptr<SignedInConsole> m_app;

private slots:
    void init();
    void cleanup();
    void filtersCountsAndSorts();
    void keepsSelectionAndScrollPositionThroughChanges();
    void actsOnManyRowsAndReportsEach();
    void disablesWhatTheUserMayNotDoAndSaysWhy();
    void neverReadsUsersTextAsMarkup();
    void findsAJobThroughThePaletteAndGoesBack();
    void notifiesOnceWhenAJobStartsToFail();
    void keepsTheTablesKeysOutOfALog();
    void findsAJobInThePaletteByItsLetters();
    void saysThatAListIsNotLoadedWhileTheAdminIsAway();
};

void JobsScreenTest::init()
{
    m_app = std::make_unique<SignedInConsole>();
    m_app->console.perform("jobsScreen");
}

void JobsScreenTest::cleanup()
{
    m_app.reset();
}

void JobsScreenTest::filtersCountsAndSorts()
{
    addJobs(9);
    m_app->site.apply("jobs: [{name: other, group: h, handler: x, enabled: false}]");
    m_app->site.cli({"run", "job-1004", "--param", "1", "--wait"});
    TRY_CONTAINS(Ui::listed("jobFacets"),
                 "All|10\nFailing|1\nMissed|0\nRunning|0\nOn|9\nOff|1\nGroups|\nAll|10\ng|9\nh|1");
    Ui::clickItem("jobFacets", "Failing");
    QTRY_COMPARE(Ui::rows("jobs").size(), 1);
    TRY_CONTAINS(Ui::text("verdict"), "exit code 1");
    TRY_CONTAINS(Ui::listed("jobs"), "|Failed ");

    Ui::press(QKeySequence::Find);
    Ui::type("ownr:x");
    TRY_CONTAINS(Ui::text("jobFilterProblem"), "did you mean \"owner\"?");
    Ui::fill("jobFilterEdit", "owner:team-2 nothing");
    QTRY_COMPARE(Ui::text("jobsEmpty"), "Nothing matches this filter.");
    Ui::fill("jobFilterEdit", "owner:team-2");
    QTRY_COMPARE(Ui::text("jobCount"), "3 jobs");
    QHeaderView *header = Ui::find<Table>("jobs")->view().header();
    QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, {header->sectionViewportPosition(2) + 20, 5});
    QTRY_COMPARE(nameIn(Ui::rows("jobs").value(0)), "g/job-1008");

    m_app->console.perform("saveFilter");
    Ui::fill("name", "Team two");
    m_app->console.answer();
    m_app->console.restart();
    m_app->console.connectTo(m_app->site);
    QCOMPARE(Ui::text("jobFilterEdit"), "owner:team-2");
    QTRY_COMPARE(nameIn(Ui::rows("jobs").value(0)), "g/job-1008");
    VERIFY_CONTAINS(Ui::listed("jobFacets"), "Team two");
}

void JobsScreenTest::keepsSelectionAndScrollPositionThroughChanges()
{
    addJobs(450);
    auto *table = Ui::find<Table>("jobs");
    QTRY_VERIFY_WITH_TIMEOUT((table->view().scrollToBottom(), Ui::rows("jobs").size() >= 400), 30'000);
    Ui::clickItem("jobs", "g/job-1250");
    const QString top = nameIn(Ui::rows("jobs").at(table->firstShownRow()));

    m_app->site.apply("jobs: [{name: job-1210-new, group: g, handler: h}, {name: a-first, group: g, handler: h}]");
    m_app->site.ok({"stop", "job-1250"});
    TRY_CONTAINS(Ui::rows("jobs").value(table->selectedRow()), "Off|251|g/job-1250");
    TRY_CONTAINS(Ui::listed("jobs"), "job-1210-new");
    QCOMPARE(nameIn(Ui::rows("jobs").at(table->firstShownRow())), top);
    table->view().scrollToTop();
    QTRY_COMPARE(nameIn(Ui::rows("jobs").first()), "g/a-first");
    QCOMPARE(nameIn(Ui::rows("jobs").at(table->selectedRow())), "g/job-1250");
}

void JobsScreenTest::actsOnManyRowsAndReportsEach()
{
    addJobs(3);
    m_app->site.apply("jobs: [{name: parent, group: g, handler: h, children: [job-1001]}]");
    Ui::clickItem("jobs", "g/job-1000");
    Ui::clickItem("jobs", "g/job-1002", Qt::ShiftModifier);
    Ui::press(Qt::CTRL | Qt::Key_E);
    m_app->console.answer();
    QTRY_COMPARE(Ui::rows("jobs").filter("Off|").size(), 3);

    Ui::press(QKeySequence::Delete);
    VERIFY_CONTAINS(Ui::question(), "g/job-1000\ng/job-1001\ng/job-1002");
    m_app->console.answer();
    TRY_CONTAINS(Ui::text("banner"), "1 of 3 failed");
    QTRY_COMPARE(Ui::rows("jobs").size(), 2);
    Ui::press(Qt::ALT | Qt::Key_3);
    TRY_CONTAINS(Ui::rows("activity").filter("Delete g/job-1001").value(0), "is a child of g/parent");
    VERIFY_CONTAINS(Ui::listed("activity"), "Delete g/job-1002|Done");
}

void JobsScreenTest::disablesWhatTheUserMayNotDoAndSaysWhy()
{
    addJobs(1);
    m_app->console.restart();
    m_app->console.connectTo(m_app->site, m_app->site.addUser("ada", {"g=viewer"}));
    Ui::clickItem("jobs", "g/job-1000");
    const QAction *run = m_app->console.action("runOnce");
    QVERIFY(!run->isEnabled());
    VERIFY_CONTAINS(run->toolTip(), "This needs the role Operator in the group g.");
    m_app->site.ok({"user", "set", "ada", "--role", "g=operator"});
    QTRY_VERIFY(run->isEnabled());

    Ui::press(Qt::CTRL | Qt::Key_R);
    Ui::fill("param", "3");
    m_app->console.answer();
    TRY_CONTAINS(Ui::text("logStatus"), "exit code 3");
}

void JobsScreenTest::neverReadsUsersTextAsMarkup()
{
    m_app->site.apply("jobs: [{name: '<h1>a&b', group: g, title: '<img src=x>', owner: '=1+1', param: '<b>p', script: "
                      "{source: exit 1}}]");
    m_app->site.cli({"run", "1", "--wait"});
    Ui::clickItem("jobs", "<img src=x>");
    Ui::press(QKeySequence::Copy);
    VERIFY_CONTAINS(QApplication::clipboard()->text(), "\t'=1+1");
    QTextDocument tip;
    tip.setHtml(Ui::find<Table>("jobs")->view().model()->index(0, 3).data(Qt::ToolTipRole).toString());
    QCOMPARE(tip.toPlainText(), "<img src=x>");

    m_app->console.perform("latestLog");
    m_app->console.perform("deleteJob");
    VERIFY_CONTAINS(Ui::question(), "g/<h1>a&b");
    for (const QLabel *label : m_app->console.window().findChildren<QLabel *>())
        QVERIFY2(label->textFormat() == Qt::PlainText || label->text().isEmpty(), qPrintable(label->text()));
    QTRY_COMPARE(Ui::find<QTabWidget>("logTabs")->tabText(0), "<h1>a&&b #1");
}

void JobsScreenTest::findsAJobThroughThePaletteAndGoesBack()
{
    addJobs(30);
    Ui::fill("jobFilterEdit", "owner:team-1\n");
    Ui::press(Qt::CTRL | Qt::Key_K);
    Ui::type("j 1027\n");
    QTRY_COMPARE(Ui::text("jobFilterEdit"), "id:28");
    Ui::press(Qt::ALT | Qt::Key_Left);
    QTRY_COMPARE(Ui::text("jobFilterEdit"), "owner:team-1");
    Ui::press(Qt::CTRL | Qt::Key_K);
    TRY_CONTAINS(Ui::rows("paletteList").value(0), "g/job-1027");
}

void JobsScreenTest::notifiesOnceWhenAJobStartsToFail()
{
    addJobs(2);
    QSignalSpy notified(m_app->console.window().findChild<Notifier *>(), &Notifier::notified);
    QWidget otherProgram;
    otherProgram.setWindowTitle("Another program");
    otherProgram.show();
    otherProgram.activateWindow();
    QTRY_VERIFY(!m_app->console.window().isActiveWindow());
    for (const char *job : {"job-1000", "job-1000", "job-1001"}) {
        m_app->site.cli({"run", QString::fromLatin1(job), "--param", "1", "--wait"});
        QTRY_VERIFY(!notified.isEmpty());
    }
    QTRY_COMPARE(m_app->console.action("pane2")->text(), "Problems (2)");
    QCOMPARE(notified.size(), 2);
    VERIFY_CONTAINS(notified.last().first().toString(), "g/job-1001");
    QCOMPARE(notified.last().last().toString(), "Failed");
}

void JobsScreenTest::keepsTheTablesKeysOutOfALog()
{
    m_app->site.apply("jobs: [{name: slow, group: g, script: {source: sleep 600}}]");
    const RunId run = m_app->site.waitForState(m_app->site.startRun("slow"), RunState::Running).id;
    m_app->console.perform("jobsScreen");
    Ui::clickItem("jobs", "g/slow");
    Ui::press(Qt::CTRL | Qt::Key_L);
    TRY_CONTAINS(Ui::text("logStatus"), "Running");
    Ui::find("log")->setFocus();
    Ui::press(Qt::CTRL | Qt::Key_E);
    Ui::press(Qt::CTRL | Qt::SHIFT | Qt::Key_K);
    m_app->console.answer();
    m_app->site.waitForState(run, RunState::Killed);
    QVERIFY(!m_app->site.ok({"audit"}).contains("job-stopped"));
}

void JobsScreenTest::findsAJobInThePaletteByItsLetters()
{
    m_app->site.apply("jobs: [{name: disk-space, group: g, handler: h}]");
    Ui::press(Qt::CTRL | Qt::Key_K);
    Ui::type("j dskspc");
    TRY_CONTAINS(Ui::listed("paletteList"), "g/disk-space");
}

void JobsScreenTest::saysThatAListIsNotLoadedWhileTheAdminIsAway()
{
    m_app->site.apply("jobs: [{name: old, group: g, handler: h}]");
    m_app->console.perform("jobsScreen");
    TRY_CONTAINS(Ui::listed("jobs"), "g/old");
    m_app->site.admin().crash();
    Ui::press(QKeySequence::Find);
    Ui::type("other");
    QTRY_COMPARE(Ui::text("jobsEmpty"), "Not loaded: no connection.");
}

CONSOLE_TEST_MAIN(JobsScreenTest)
#include "tst_jobsscreen.moc"
