#include "consoledriver.h"

#include <QLabel>
#include <QMenuBar>
#include <QRegularExpression>
#include <QTabBar>

using namespace carillon;

namespace {

/// All that the window says now, but for what users have written.
QStringList textsOf(const QWidget &window)
{
    QStringList texts;
    for (const QWidget *widget : window.findChildren<QWidget *>()) {
        texts << widget->accessibleName() << widget->property("placeholderText").toString();
        if (qobject_cast<const QLabel *>(widget) || qobject_cast<const QAbstractButton *>(widget))
            texts << widget->property("text").toString();
        const auto *bar = qobject_cast<const QTabBar *>(widget);
        for (int tab = 0; bar && tab < bar->count(); ++tab)
            texts << bar->tabText(tab);
        const auto *view = qobject_cast<const QAbstractItemView *>(widget);
        for (int column = 0; view && view->model() && column < view->model()->columnCount(); ++column)
            texts << view->model()->headerData(column, Qt::Horizontal).toString();
    }
    for (const QAction *action : window.findChildren<QAction *>())
        texts << action->text() << action->statusTip();
    return texts;
}

} // namespace

/// One user's day, typed and clicked, against real daemons.
class JourneyTest : public QObject
{
    Q_OBJECT

    void signIn();
    void createAJobWithTheCronBuilder();
    void editItsScriptAndRunIt();
    void carryOnAfterTheAdminRestarts();
    void killIt();
    void restoreTheOlderScript();
    void drainTheExecutor();
    void switchLanguage();

    Deployment m_site;
    QString m_executor = m_site.addExecutor("billing").address;
    ConsoleDriver m_console;

private slots:
    void goesThroughADay();
};

void JourneyTest::goesThroughADay()
{
    for (const auto step :
         {&JourneyTest::signIn, &JourneyTest::createAJobWithTheCronBuilder, &JourneyTest::editItsScriptAndRunIt,
          &JourneyTest::carryOnAfterTheAdminRestarts, &JourneyTest::killIt, &JourneyTest::restoreTheOlderScript,
          &JourneyTest::drainTheExecutor, &JourneyTest::switchLanguage}) {
        if (!QTest::currentTestFailed())
            (this->*step)();
    }
}

void JourneyTest::signIn()
{
    const QString credentials = QString::fromUtf8(readFile(m_site.path("admin/credentials.env")));
    Ui::fill("profileName", "Production");
    Ui::fill("addresses", m_site.url());
    Ui::fill("password", credentials.section("CARILLON_PASSWORD=", 1).section(u'\n', 0, 0) + u'\n');
    TRY_CONTAINS(Ui::text("connectionStatus"), "Live");
    VERIFY_CONTAINS(m_console.window().windowTitle(), "Production");
}

void JourneyTest::createAJobWithTheCronBuilder()
{
    Ui::press(Qt::CTRL | Qt::Key_2);
    QTRY_COMPARE(Ui::text("jobsEmpty"), "No jobs yet.");
    Ui::press(Qt::CTRL | Qt::Key_N);
    Ui::type("<b>sync");
    Ui::choose("kind", "Cron");
    Ui::clickItem("cronValues", "30");
    Ui::clickItem("cronValues", "0");
    Ui::clickTab("cronFields", "Hour");
    Ui::clickItem("cronValues", "2");
    Ui::clickTab("cronFields", "Day");
    Ui::choose("cronRule", "On these days of the week");
    Ui::clickItem("cronValues", "Fri");
    Ui::clickTab("cronFields", "Year");
    const QString year = QString::number(QDate::currentDate().year() + 2);
    Ui::clickItem("cronValues", year);
    Ui::fill("schedule.zone", "Asia/Tokyo\n");
    QCOMPARE(Ui::text("schedule.cron"), "0 30 2 ? * MON-THU " + year);
    QCOMPARE(Ui::text("scheduleWords"), u"At 02:30, on Mon–Thu, in %1 (Asia/Tokyo)"_s.arg(year));
    QCOMPARE(Ui::rows("nextFires").size(), 10);
    VERIFY_CONTAINS(Ui::rows("nextFires").first(), " 02:30:00|");

    Ui::press(Qt::CTRL | Qt::Key_S);
    TRY_CONTAINS(Ui::text("message"), "Save billing/<b>sync");
    VERIFY_CONTAINS(QString::fromUtf8(m_site.ok({"jobs"})), "0 30 2 ? * MON-THU " + year + " (Asia/Tokyo)");
}

void JourneyTest::editItsScriptAndRunIt()
{
    Ui::clickTab("editorTabs", "Script");
    Ui::fill("script",
             "echo '<i>one'\nuntil test -e " + m_site.path("go") + "; do sleep 0.05; done\necho two\nsleep 600");
    Ui::fill("note", "Wait for the signal");
    Ui::press(Qt::CTRL | Qt::Key_Return);
    QTRY_COMPARE(Ui::text("log"), "<i>one");
    TRY_CONTAINS(Ui::text("logStatus"), "Running");
}

void JourneyTest::carryOnAfterTheAdminRestarts()
{
    m_site.admin().crash();
    TRY_CONTAINS(Ui::text("connectionBanner"), "The server cannot be reached. What you see is");
    QVERIFY(!m_console.action("save")->isEnabled());
    QCOMPARE(Ui::text("log"), "<i>one");
    writeFile(m_site.path("go"), {});
    m_site.startAdmin();
    TRY_CONTAINS(Ui::text("log"), "two");
    QCOMPARE(Ui::text("log"), "<i>one\ntwo");
    TRY_CONTAINS(Ui::text("connectionStatus"), "Live");
    QVERIFY(!Ui::visible("connectionBanner"));
}

void JourneyTest::killIt()
{
    m_console.perform("killLogged");
    VERIFY_CONTAINS(Ui::question(), "run 1 of billing/<b>sync");
    QVERIFY(!Ui::question().contains("stock"));
    m_console.answer();
    TRY_CONTAINS(Ui::text("logStatus"), "Killed");
}

void JourneyTest::restoreTheOlderScript()
{
    Ui::clickTab("editorTabs", "Versions");
    TRY_CONTAINS(Ui::listed("versions"), "Wait for the signal");
    Ui::clickItem("versions", "1");
    TRY_CONTAINS(Ui::listed("versionDiff"), u"1−|set -euo pipefail|1+|echo '<i>one'"_s);
    m_console.perform("restoreScript");
    m_console.answer();
    TRY_CONTAINS(QString::fromUtf8(m_site.ok({"versions", "1"})), "Restored the script of version 1");
    QCOMPARE(m_site.ok({"versions", "1", "3"}), m_site.ok({"versions", "1", "1"}));
    VERIFY_CONTAINS(Ui::text("script"), "set -euo pipefail");
}

void JourneyTest::drainTheExecutor()
{
    Ui::clickItem("screens", "Executors");
    Ui::clickItem("executors", m_executor);
    m_console.perform("drain");
    VERIFY_CONTAINS(Ui::question(), m_executor);
    m_console.answer();
    TRY_CONTAINS(Ui::listed("executors"), m_executor + "|Drained");
    QVERIFY(m_site.ok({"executors"}).contains("online, drained"));
    QTRY_COMPARE(m_console.action("pane2")->text(), "Problems (1)");
}

void JourneyTest::switchLanguage()
{
    for (const Qt::Key screen : {Qt::Key_1, Qt::Key_3, Qt::Key_4, Qt::Key_6, Qt::Key_7, Qt::Key_2})
        Ui::press(Qt::CTRL | screen);
    Ui::press(Qt::CTRL | Qt::Key_K);
    Ui::type(u"> русск\n"_s);
    TRY_CONTAINS(Ui::listed("jobs"), u"В 02:30"_s);
    QCOMPARE(m_console.window().menuBar()->actions().first()->text(), u"&Файл"_s);

    // Two English words in a row, other than the filters' keys, have not been translated.
    const QRegularExpression english(R"(\b[A-Za-z]{2,} [a-z]{2,}\b(?!:)|\A[A-Z][a-z]+…?\z)");
    for (const QString &language : QStringList{"zh_CN", "zh_TW", "ru"}) {
        m_console.perform("language_" + language);
        const auto leftInEnglish = [&] {
            QStringList texts = textsOf(m_console.window()).filter(english);
            for (const QString &name : QStringList{"Carillon", "English", "Cron", "Shell", "Production admin"})
                texts.removeAll(name);
            // The executor's own message is data.
            texts.removeIf([](const QString &text) { return text.contains("ended by signal"); });
            return texts.join(u'|');
        };
        QTRY_COMPARE(leftInEnglish(), "");
    }
}

CONSOLE_TEST_MAIN(JourneyTest)
#include "tst_journey.moc"
