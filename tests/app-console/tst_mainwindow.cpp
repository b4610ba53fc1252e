#include "deployment.h"
#include "window/mainwindow.h"

#include <QMessageBox>
#include <QSettings>

using namespace carillon;

/// Types into the real window, against real daemons.
class MainWindowTest : public QObject
{
    Q_OBJECT

    template<class Widget>
    Widget *find(const QString &name) const
    {
        waitUntil([&] { return m_window->findChild<Widget *>(name); }, name);
        return m_window->findChild<Widget *>(name);
    }

    QString cell(const QString &table, int row, int column) const
    {
        return find<QTreeView>(table)->model()->index(row, column).data().toString();
    }

    QString logText() const { return find<QPlainTextEdit>("logText")->toPlainText(); }

    void type(const QString &field, const QString &text) const
    {
        find<QLineEdit>(field)->selectAll();
        QTest::keyClicks(find<QLineEdit>(field), text);
    }

    QTemporaryDir m_settings;
    SystemClock m_clock;
    std::unique_ptr<Deployment> m_site;
    std::unique_ptr<MainWindow> m_window;

private slots:
    void init();
    void cleanup();
    void signsInWithAPasswordAndSaysWhatIsWrong();
    void runsAJobFollowsItsLogThroughARestartAndKillsIt();
};

void MainWindowTest::init()
{
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, m_settings.path());
    m_site = std::make_unique<Deployment>();
    m_window = std::make_unique<MainWindow>(m_clock);
    m_window->show();
    QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
}

void MainWindowTest::cleanup()
{
    m_window.reset();
    m_site.reset();
}

void MainWindowTest::signsInWithAPasswordAndSaysWhatIsWrong()
{
    type("address", u"127.0.0.1:%1"_s.arg(freePort()));
    QTest::keyClick(find<QLineEdit>("password"), Qt::Key_Return);
    QTRY_VERIFY(find<QLabel>("signInProblem")->text().startsWith("Cannot reach an admin at"));

    type("address", m_site->url());
    type("password", "wrong\r");
    QTRY_VERIFY(find<QLabel>("signInProblem")->text().contains("the password is wrong"));

    const QString credentials = QString::fromUtf8(readFile(m_site->path("admin/credentials.env")));
    type("password", credentials.section("CARILLON_PASSWORD=", 1).section(u'\n', 0, 0) + u'\r');
    QTRY_VERIFY(find<QLabel>("connectionStatus")->text().startsWith("Live: admin"));

    find<QAction>("signOut")->trigger();
    QTRY_VERIFY(find<QLineEdit>("password")->isVisible());
    QCOMPARE(find<QLineEdit>("password")->text(), "");
}

void MainWindowTest::runsAJobFollowsItsLogThroughARestartAndKillsIt()
{
    m_site->addExecutor("g");
    m_window->signInWith(m_site->url(), testAdminToken.toLatin1());
    m_site->apply(R"(
jobs:
- {name: a, group: g, handler: h}
- {name: <b>slow, group: g, script: {source: 'echo "<i>one"; until [ -e @DIR@/go ]; do sleep 0.05; done; echo two; sleep 600'}}
)");
    QTRY_COMPARE(cell("jobsTable", 1, JobsModel::Name), "a");
    type("jobsFilter", "SLOW");
    QTRY_COMPARE(find<QTreeView>("jobsTable")->model()->rowCount(), 1);
    QTest::keyClick(m_window.get(), Qt::Key_R, Qt::ControlModifier);
    QTRY_COMPARE(cell("runsTable", 0, RunsModel::State), "Running");
    QTRY_COMPARE(logText(), "<i>one\n");

    m_site->admin().crash();
    QTRY_VERIFY(find<QLabel>("connectionStatus")->text().startsWith("Disconnected"));
    writeFile(m_site->path("go"), {});
    m_site->startAdmin();
    QTRY_COMPARE(logText(), "<i>one\ntwo\n");
    QTRY_VERIFY(find<QLabel>("connectionStatus")->text().startsWith("Live"));

    QTest::keyClick(m_window.get(), Qt::Key_E, Qt::ControlModifier);
    QTRY_COMPARE(cell("jobsTable", 0, JobsModel::State), "Off");

    QTest::keyClick(m_window.get(), Qt::Key_K, Qt::ControlModifier | Qt::ShiftModifier);
    const auto *question = find<QMessageBox>({});
    QCOMPARE(question->text(), "Kill run 1 of g/<b>slow?");
    QCOMPARE(question->textFormat(), Qt::PlainText);
    for (QAbstractButton *button : question->buttons()) {
        if (button->text() == "Kill")
            QTest::mouseClick(button, Qt::LeftButton);
    }
    QTRY_COMPARE(cell("runsTable", 0, RunsModel::State), "Killed");
    QTRY_COMPARE(find<QLabel>("logStatus")->text(), "Ended");
}

QTEST_MAIN(MainWindowTest)
#include "tst_mainwindow.moc"
