#include "consoledriver.h"

#include <QAccessible>
#include <QClipboard>
#include <QTabWidget>

using namespace carillon;

class LogPanelTest : public QObject
{
    Q_OBJECT

    RunId openLogOf(const QByteArray &script, const QStringList &flags = {}) const
    {
        m_app->site.apply("jobs:\n- name: j\n  group: g\n  script:\n    source: |\n      " + script);
        const RunId run = m_app->site.startRun("j", flags);
        m_app->console.window().openLink({u"127.0.0.1:%1"_s.arg(m_app->site.port()), run});
        return run;
    }

    std::unique_ptr<SignedInConsole> m_app;

private slots:
    void init();
    void cleanup();
    void followsUntilTheUserScrollsUp();
    void showsProgressLinesAndOtherEncodingsInTabs();
    void searchesAndSavesMoreThanItOpenedWith();
};

void LogPanelTest::init()
{
    m_app = std::make_unique<SignedInConsole>();
}

void LogPanelTest::cleanup()
{
    m_app.reset();
}

void LogPanelTest::followsUntilTheUserScrollsUp()
{
    openLogOf("seq 100; until [ -e @DIR@/go ]; do sleep 0.05; done; seq 101 314");
    QTRY_VERIFY(Ui::text("log").endsWith("\n100"));
    Ui::press(Qt::Key_Home);
    const QString top = Ui::text("log");
    QVERIFY(top.startsWith("1\n2\n"));
    writeFile(m_app->site.path("go"), {});
    QTRY_COMPARE(Ui::text("newLines"), "214 new lines");
    QCOMPARE(Ui::text("log"), top);
    QCOMPARE(QAccessible::queryAccessibleInterface(Ui::find("log"))->text(QAccessible::Value), top);

    Ui::press(Qt::Key_M);
    Ui::press(Qt::Key_F);
    QVERIFY(Ui::text("log").endsWith("\n314"));
    Ui::press(Qt::Key_B);
    Ui::press(Qt::SHIFT | Qt::Key_Down);
    Ui::press(Qt::SHIFT | Qt::Key_Down);
    Ui::press(QKeySequence::Copy);
    QCOMPARE(QApplication::clipboard()->text(), "1\n2\n");
}

void LogPanelTest::showsProgressLinesAndOtherEncodingsInTabs()
{
    openLogOf(R"(printf '\033[32m10%%\r55%%\033[0m\n\304\343\272\303\n')");
    TRY_CONTAINS(Ui::text("log"), u"55%\n\ufffd"_s);
    Ui::choose("encoding", "GB18030");
    QCOMPARE(Ui::text("log"), u"55%\n你好"_s);
    openLogOf("exit 0");
    QTRY_COMPARE(Ui::text("log"), "This run has no output.");
    Ui::press(Qt::CTRL | Qt::Key_W);
    QTRY_COMPARE(Ui::text("log"), u"55%\n你好"_s);
}

void LogPanelTest::searchesAndSavesMoreThanItOpenedWith()
{
    const RunId run = openLogOf("seq -f 'line %.0f of a long log' 900000", {"--wait"});
    TRY_CONTAINS(Ui::text("log"), "line 900000 of");
    QTRY_VERIFY(m_app->console.action("loadWholeLog")->isVisible());
    VERIFY_CONTAINS(Ui::text("logStatus"), "the last 9.0 MiB of");

    m_app->console.perform("regex");
    Ui::fill("logSearch", "^LINE (7|8\\d*00000) of");
    QTRY_COMPARE_WITH_TIMEOUT(Ui::listed("matches"), "7|line 7 of a long log\n800000|line 800000 of a long log",
                              30'000);
    Ui::press(Qt::Key_F3);
    VERIFY_CONTAINS(Ui::text("log"), "line 7 of");
    QCOMPARE(Ui::text("matchCount"), "1/2");

    Ui::press(Qt::CTRL | Qt::Key_G);
    Ui::fill("line", "123456");
    m_app->console.answer();
    VERIFY_CONTAINS(Ui::text("log"), "line 123456 of");
    m_app->console.perform("saveLog");
    m_app->console.chooseFile(m_app->site.path("saved.log"));
    TRY_CONTAINS(Ui::text("message"), "saved.log");
    QVERIFY(readFile(m_app->site.path("saved.log")) == m_app->site.ok({"logs", run.text()}));
}

CONSOLE_TEST_MAIN(LogPanelTest)
#include "tst_logpanel.moc"
