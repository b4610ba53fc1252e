#include "consoledriver.h"

#include <QTabWidget>

using namespace carillon;

class JobEditorTest : public QObject
{
    Q_OBJECT

    void edit(const QString &job) const
    {
        m_app->console.perform("jobsScreen");
        Ui::clickItem("jobs", job);
        Ui::press(Qt::Key_Return);
        waitUntil([&] { return Ui::text("name") == job.section(u'/', 1); }, "the editor");
    }

    Job stored() const
    {
        return must(outcomeOf<Job>([&](auto context, auto done) { m_app->site.api().job({1}, context, done); }));
    }

    std::unique_ptr<SignedInConsole> m_app;

private slots:
    void init();
    void cleanup();
    void changesNothingButWhatWasEdited();
    void showsErrorsBesideTheirFields();
    void flagsTheFirstFireAfterAClockChange();
    void showsAConcurrentEditAndKeepsBoth();
    void asksBeforeUnsavedWorkIsLost();
    void keepsAHalfTypedScheduleThroughAMerge();
    void ignoresTheWheelOverAFieldWithoutTheFocus();
};

void JobEditorTest::init()
{
    m_app = std::make_unique<SignedInConsole>();
}

void JobEditorTest::cleanup()
{
    m_app.reset();
}

void JobEditorTest::changesNothingButWhatWasEdited()
{
    m_app->site.apply(
        "jobs:\n- {name: j, group: g, owner: ' o ', emails: [a@b, c@d], schedule: {cron: '0  6 13 * 5', zone: "
        "Asia/Kolkata},\n"
        "   script: {language: php, source: \"a\\rb\\u00a0\\t\\U0001F600\\n\\n\"}, param: \"x\\r\\ny\\u00a0\\u2028\", "
        "env: {A: \"1\\n2\", B: ''}, workdir: '/a ',\n"
        "   route: lru, overlap: replace, concurrency: 4, misfire: all, grace: 1500ms, timeout: 1d1s, retries: 2, "
        "backoff: 0s,\n"
        "   retryUnconfirmed: true, children: ['k, l'], enabled: false}\n- {name: 'k, l', group: g, handler: h}");
    Job expected = stored();
    edit("g/j");
    Ui::fill("title", "New");
    Ui::press(QKeySequence::Save);
    QTRY_COMPARE(stored().revision, 2);
    expected.spec.title = "New";
    QCOMPARE(toJson(stored().spec), toJson(expected.spec));
    QVERIFY(!stored().enabled);
}

void JobEditorTest::showsErrorsBesideTheirFields()
{
    m_app->site.apply("jobs: [{name: taken, group: g, handler: h}]");
    QTRY_VERIFY(m_app->console.action("pane2"));
    m_app->console.perform("newJob");
    Ui::fill("group", "g");
    Ui::choose("kind", "Cron");
    Ui::fill("schedule.cron", "0 61 * * * ?");
    VERIFY_CONTAINS(Ui::text("schedule.cronNote"), "minute field: \"61\" is not allowed");
    Ui::fill("schedule.cron", "0 0/20 * * * ?");
    QCOMPARE(Ui::find<QComboBox>("cronRule")->currentText(), "Every 20 minutes");
    Ui::press(QKeySequence::Save);
    QCOMPARE(Ui::text("nameNote"), "must not be empty");
    Ui::type("taken");
    Ui::press(QKeySequence::Save);
    TRY_CONTAINS(Ui::text("nameNote"), "there is already a job");

    Ui::fill("name", "free");
    Ui::fill("childSearch", "tak");
    QTRY_VERIFY(QApplication::activePopupWidget());
    Ui::press(Qt::Key_Down);
    Ui::press(Qt::Key_Return);
    QTRY_COMPARE(Ui::listed("childList"), "g/taken");
    m_app->console.perform("save");
    TRY_CONTAINS(QString::fromUtf8(m_app->site.ok({"export", "free"})), "- g/taken");
}

void JobEditorTest::flagsTheFirstFireAfterAClockChange()
{
    m_app->site.apply(
        "jobs: [{name: j, group: g, handler: h, schedule: {cron: '0 30 2 29-31 3 ? 2098', zone: Europe/Berlin}}]");
    edit("g/j");
    QCOMPARE(Ui::rows("nextFires").size(), 3);
    VERIFY_CONTAINS(Ui::rows("nextFires").at(1), "2098-03-30 03:00:00, clocks changed");
    QVERIFY(!Ui::rows("nextFires").at(2).contains("clocks"));
}

void JobEditorTest::showsAConcurrentEditAndKeepsBoth()
{
    m_app->site.apply("jobs: [{name: j, group: g, handler: h}]");
    edit("g/j");
    m_app->site.apply("jobs: [{name: j, group: g, handler: h, owner: first}]");
    QTRY_COMPARE(Ui::text("owner"), "first");

    Ui::fill("title", "mine");
    m_app->site.apply("jobs: [{name: j, group: g, handler: h, owner: second}]");
    Ui::click("showTheirs");
    TRY_CONTAINS(Ui::listed("conflictDiff"), "+|owner: second");
    QVERIFY(!m_app->console.action("save")->isEnabled());
    Ui::click("keepMine");
    m_app->console.perform("save");
    QTRY_COMPARE(stored().spec.title, "mine");
    QCOMPARE(stored().spec.owner, "second");
}

void JobEditorTest::asksBeforeUnsavedWorkIsLost()
{
    m_app->site.apply("jobs: [{name: j, group: g, script: {source: 'echo a; echo A'}}]");
    edit("g/j");
    const auto *tabs = Ui::find<QTabWidget>("viewTabs");
    Ui::press(QKeySequence::Find);
    Ui::type("a");
    Ui::fill("replacement", "b");
    m_app->console.perform("replaceAll");
    QCOMPARE(Ui::text("script"), "echo b; echo b");
    QTRY_COMPARE(tabs->tabText(1), u"g/j •"_s);

    m_app->console.window().close();
    VERIFY_CONTAINS(Ui::question(), "g/j");
    Ui::find<QDialog>("question")->reject();
    QVERIFY(m_app->console.window().isVisible());
    m_app->console.perform("closeTab");
    m_app->console.answer();
    QCOMPARE(tabs->count(), 1);
    QCOMPARE(stored().revision, 1);
}

void JobEditorTest::keepsAHalfTypedScheduleThroughAMerge()
{
    m_app->site.apply("jobs: [{name: j, group: g, handler: h, schedule: {cron: '0 0 1 1 1 ?'}}]");
    edit("g/j");
    Ui::fill("schedule.cron", "0 0 x");
    m_app->site.apply("jobs: [{name: j, group: g, handler: i, schedule: {cron: '0 0 1 1 1 ?'}}]");
    Ui::click("keepMine");
    QCOMPARE(Ui::text("schedule.cron"), "0 0 x");
    QVERIFY(!m_app->console.action("save")->isEnabled());
}

void JobEditorTest::ignoresTheWheelOverAFieldWithoutTheFocus()
{
    m_app->site.apply("jobs: [{name: j, group: g, handler: h}]");
    edit("g/j");
    auto *route = Ui::find<QComboBox>("route");
    QWheelEvent wheel({5, 5}, route->mapToGlobal(QPointF(5, 5)), {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(route, &wheel);
    QCOMPARE(route->currentIndex(), 0);
}

CONSOLE_TEST_MAIN(JobEditorTest)
#include "tst_jobeditor.moc"
