// Takes the pictures that the docs show. Given a folder, it takes every screen in each theme and language instead.

#include "consoledriver.h"
#include "showcase.h"

#include <QPainter>
#include <QScrollArea>
#include <QTabWidget>

using namespace carillon;

namespace {

class Tour
{
public:
    /// With no names, it takes every picture.
    Tour(const Deployment &site, const QString &pathPattern, const QStringList &names)
        : m_site(site)
        , m_pathPattern(pathPattern)
        , m_names(names)
    {}

    void take(const QString &theme, const QString &language)
    {
        Profile{"staging", "Staging", "https://staging.example.com", "admin", QColor(0x1B7F46)}.save();
        Profile{"production", "Production", m_site.url(), "admin", QColor(0xC9302A)}.save();
        m_console.restart();
        m_console.perform(theme + "Theme");
        m_console.perform("language_" + language);
        shoot("connect");
        m_console.connectTo(m_site);
        // So that the running jobs have taken some time.
        QTest::qWait(3000);
        shoot("overview");
        visitJobs();
        visitEditor();
        visitTheRest();
    }

private:
    static void showTab(const QString &tabs, int index)
    {
        ConsoleDriver::find<QTabWidget>(tabs)->setCurrentIndex(index);
    }

    void visitJobs()
    {
        m_console.perform("jobsScreen");
        ConsoleDriver::clickItem("jobs", "billing/invoice-sync");
        shoot("jobs");
        showTab("jobTabs", 1);
        shoot("job-runs");
        m_console.perform("runOnce");
        shoot("run-once");
        ConsoleDriver::press(Qt::Key_Escape);
        m_console.perform("latestLog");
        showTab("jobTabs", 0);
        shoot("log");
        ConsoleDriver::fill("logSearch", "timeout\n");
        shoot("log-search");
        m_console.perform("killLogged");
        shoot("kill");
        ConsoleDriver::press(Qt::Key_Escape);
        m_console.perform("closePane");
    }

    void visitPlanning()
    {
        m_console.perform("planningScreen");
        shoot("freezes");
        shootQuestion("newFreeze", "new-freeze");
        showTab("planningTabs", 1);
        shoot("backfills");
        showTab("planningTabs", 2);
        ConsoleDriver::clickItem("calendars", "bank-days");
        shootQuestion("editCalendar", "calendar");
        m_console.perform("jobsScreen");
        ConsoleDriver::clickItem("jobs", "billing/bank-fetch");
        showTab("jobTabs", 5);
        ConsoleDriver::click("flow:billing/bank-import");
        shoot("flow");
        showTab("jobTabs", 0);
        shootQuestion("whyJob", "why");
        shootQuestion("backfillJob", "backfill");
    }

    void shootQuestion(const QString &action, const QString &name)
    {
        m_console.perform(action);
        shoot(name);
        ConsoleDriver::press(Qt::Key_Escape);
    }

    void visitEditor()
    {
        m_console.perform("editJob");
        shoot("editor");
        auto *area = ConsoleDriver::find("editorTabs")->findChild<QScrollArea *>();
        area->ensureVisible(0, area->widget()->height());
        shoot("editor-end");
        showTab("editorTabs", 1);
        m_console.perform("find");
        shoot("script");
        showTab("editorTabs", 2);
        shoot("versions");
        m_console.perform("closeTab");
    }

    void visitTheRest()
    {
        m_console.perform("runsScreen");
        ConsoleDriver::clickItem("runs", "exit code 2");
        shoot("runs");
        m_console.perform("timelineScreen");
        shoot("timeline");
        ConsoleDriver::choose("timelineGroup", "billing");
        shoot("timeline-jobs");
        m_console.perform("executorsScreen");
        shoot("executors");
        m_console.perform("cutOver");
        shoot("cut-over");
        ConsoleDriver::press(Qt::Key_Escape);
        m_console.perform("showAdmins");
        shoot("admins");
        writeFile(m_site.path("crontab"), "30 2 * * * root /opt/backup.sh\n");
        m_console.perform("importCrontab");
        m_console.chooseFile(m_site.path("crontab"));
        shoot("crontab");
        ConsoleDriver::press(Qt::Key_Escape);
        m_console.perform("usersScreen");
        shoot("users");
        m_console.perform("newUser");
        shoot("new-user");
        ConsoleDriver::press(Qt::Key_Escape);
        showTab("accountTabs", 1);
        shoot("tokens");
        showTab("accountTabs", 2);
        shoot("secrets");
        m_console.perform("auditScreen");
        ConsoleDriver::fill("auditFilterEdit", "group:billing ");
        QTest::qWait(300);
        ConsoleDriver::find<QAbstractItemView>("auditView")->setFocus();
        ConsoleDriver::press(Qt::Key_Down);
        shoot("audit");
        m_console.perform("alarmsScreen");
        shoot("alarms");
        ConsoleDriver::clickItem("alarms", "billing/bank-import");
        m_console.perform("silenceAlarmed");
        shoot("silence");
        ConsoleDriver::press(Qt::Key_Escape);
        showTab("alarmTabs", 1);
        shoot("channels");
        m_console.perform("newChannel");
        shoot("new-channel");
        ConsoleDriver::press(Qt::Key_Escape);
        showTab("alarmTabs", 2);
        shoot("silences");
        visitPlanning();
        m_console.perform("openPalette");
        ConsoleDriver::type("re");
        shoot("palette");
        ConsoleDriver::press(Qt::Key_Escape);
        m_console.perform("help");
        shoot("help");
        ConsoleDriver::press(Qt::Key_Escape);
    }

    void shoot(const QString &name)
    {
        const bool isWanted = m_names.isEmpty() || m_names.contains(name);
        QTest::qWait(isWanted ? 600 : 100);
        if (!isWanted)
            return;
        QPixmap picture = m_console.window().grab();
        QPainter painter(&picture);
        for (QWidget *other : QApplication::topLevelWidgets()) {
            if (other == &m_console.window() || !other->isVisible())
                continue;
            const QRect place(m_console.window().mapFromGlobal(other->mapToGlobal(QPoint())), other->size());
            painter.fillRect(m_console.window().rect(), QColor(0, 0, 0, 60));
            painter.drawPixmap(place, other->grab());
        }
        painter.end();
        if (!QDir().mkpath(QFileInfo(m_pathPattern).path()) || !picture.save(m_pathPattern.arg(name)))
            abandon("cannot write " + m_pathPattern.arg(name));
    }

    const Deployment &m_site;
    QString m_pathPattern;
    QStringList m_names;
    ConsoleDriver m_console;
};

} // namespace

int main(int argc, char **argv)
{
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("TZ", "UTC");
    const ThrowawayHome home;
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments().sliced(1);
    const WebhookReceiver chat;
    Deployment site;
    fillWithShowcase(site, chat);
    if (arguments.isEmpty()) {
        Tour(site, sourcePath("docs/images/%1.png"), {"overview", "log", "editor", "flow"}).take("light", "en");
        Tour(site, sourcePath("docs/images/%1.png"), {"timeline", "versions"}).take("dark", "en");
        return 0;
    }
    QDir().mkpath(arguments.first());
    for (const QString &theme : QStringList{"light", "dark"}) {
        for (const LanguageSwitch::Choice &language : LanguageSwitch::choices()) {
            const QString look = theme + u'-' + language.code;
            if (arguments.size() == 1 || arguments.contains(look))
                Tour(site, arguments.first() + u'/' + look + "-%1.png", {}).take(theme, language.code);
        }
    }
}
