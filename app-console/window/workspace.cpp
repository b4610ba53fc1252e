#include "workspace.h"

#include "accounts/accountsscreen.h"
#include "accounts/passwordquestions.h"
#include "alarms/alarmsscreen.h"
#include "audit/auditscreen.h"
#include "cluster/adminsview.h"
#include "connectionstatus.h"
#include "editor/jobeditor.h"
#include "executors/executorsscreen.h"
#include "jobfiles/crontabquestion.h"
#include "jobfiles/importview.h"
#include "jobfiles/jobexport.h"
#include "jobs/jobsscreen.h"
#include "notifier.h"
#include "outputpanes.h"
#include "overview/overviewscreen.h"
#include "planning/planningscreen.h"
#include "runs/runsscreen.h"
#include "sidebar.h"
#include "timeline/timelinescreen.h"
#include "views/batch.h"
#include "viewtabs.h"
#include "widgets/filechoice.h"
#include "widgets/question.h"

#include <QApplication>
#include <QKeyEvent>

namespace carillon {

namespace {

View *makeScreen(Screen screen, const ViewContext &context)
{
    switch (screen) {
    case Screen::Overview:
        return new OverviewScreen(context);
    case Screen::Jobs:
        return new JobsScreen(context);
    case Screen::Runs:
        return new RunsScreen(context);
    case Screen::Timeline:
        return new TimelineScreen(context);
    case Screen::Executors:
        return new ExecutorsScreen(context);
    case Screen::Users:
        return new AccountsScreen(context);
    case Screen::Audit:
        return new AuditScreen(context);
    case Screen::Alarms:
        return new AlarmsScreen(context);
    case Screen::Planning:
        return new PlanningScreen(context);
    }
    Q_UNREACHABLE();
}

bool holdsFocus(const QWidget *widget)
{
    return widget->isAncestorOf(widget->window()->focusWidget());
}

} // namespace

Workspace::Workspace(const Admission &admission, const Clock &clock)
    : m_connection(admission, clock)
    , m_sideBar(new SideBar)
    , m_tabs(new ViewTabs("viewTabs"))
    , m_panes(new OutputPanes(m_context))
{
    auto *status = new ConnectionStatus(m_connection);
    m_message->setObjectName("message");
    m_tabs->pin(m_screens);
    m_statusBar = row({toolBar(m_panes->toggles()), grow(m_message), toolBar({m_admins.summary()}), status});
    m_statusBar->setContentsMargins(gap() * 3 / 4, 2, 3 * gap() / 2, 2);
    QWidget *divider = rule();
    divider->setMaximumHeight(QWIDGETSIZE_MAX);
    divider->setFixedWidth(1);
    QSplitter *work = splitter("panesSplit", Qt::Vertical, {grow(m_tabs, 5), grow(m_panes, 3)});
    work->setCollapsible(1, false);
    setLayout(flush(column({rule(), status->banner(), m_banner, grow(flush(row({m_sideBar, divider, grow(work)}))),
                            rule(), m_statusBar})));

    makeActions();

    m_messageTimer.setSingleShot(true);
    connect(&m_messageTimer, &QTimer::timeout, m_message, &QLabel::clear);
    connect(m_sideBar, &SideBar::chosen, this, [this](Screen screen) {
        const bool keepsFocus = holdsFocus(m_sideBar) && QApplication::mouseButtons() == Qt::NoButton;
        showScreen(screen);
        if (keepsFocus)
            m_sideBar->setFocus();
    });
    connect(m_tabs, &QTabWidget::currentChanged, this, [this] {
        m_sideBar->showScreen(m_screen, currentView()->sidebar());
        takeSelection();
    });
    connect(m_panes, &OutputPanes::closed, this, [this] { currentView()->setFocus(); });
    connect(&m_connection, &Connection::keychainFailed, this, [this](const Error &error) {
        m_banner->say(Tone::Doubtful, [error] {
            return tr("You will not stay signed in, because the system's keychain did not take the token (%1).")
                .arg(error.detail);
        });
    });

    const QString group = m_connection.profile().settingsGroup();
    restoreLayout(*this, group);
    showPlace(enumNamed<Screen>(QSettings().value(group + "/screen").toString()).value_or(Screen::Overview), {});
    inEachLanguage(this, [this] {
        m_tabs->setTabText(0, SideBar::titleOf(m_screen));
        m_message->clear();
    });
}

Workspace::~Workspace()
{
    saveLayout(*this, m_connection.profile().settingsGroup());
    QSettings().setValue(m_connection.profile().settingsGroup() + "/screen", nameOf(m_screen));
    // The views refer to members, which go before children do.
    m_tabs->disconnect(this);
    qDeleteAll(findChildren<QWidget *>(Qt::FindDirectChildrenOnly));
}

void Workspace::makeActions()
{
    QAction *import =
        action(this, {"importJobs", TR("Import a job file…"), Symbol::Import, QKeySequence::Open}, [this] {
            chooseFileToOpen(this, tr("Import a job file"), "*.yaml *.yml *.json", [this](const QString &path) {
                m_tabs->open(new ImportView(m_context, path, [path] { return JobFile::read(path); }));
            });
        });
    QAction *importCrontab = action(this, {"importCrontab", TR("Import a crontab…")}, [this] {
        chooseFileToOpen(this, tr("Import a crontab"), "*", [this](const QString &path) {
            new CrontabQuestion(this, path, m_connection.groupNames(), [this, path](const JobFile::Reader &reader) {
                m_tabs->open(new ImportView(m_context, path, reader));
            });
        });
    });
    QAction *password = action(this, {"changePassword", TR("Change password…"), Symbol::Key},
                               [this] { PasswordQuestions::change(this, m_context); });
    const auto updateActions = [this, import, importCrontab, password] {
        for (QAction *each : {import, importCrontab})
            allow(each, m_connection.refusal(Role::Editor));
        allow(password, m_connection.refusal());
    };
    connect(&m_connection, &Connection::stateChanged, this, updateActions);
    inEachLanguage(this, updateActions);
    m_fileMenu = {m_jobActions.create,
                  import,
                  importCrontab,
                  action(this, {"exportJobs", TR("Export all jobs…"), Symbol::Export},
                         [this] { JobExport::ask(this, m_context, {}); }),
                  nullptr,
                  action(this, {"closeTab", TR("Close tab"), Symbol::Close, Qt::CTRL | Qt::Key_W},
                         [this] { (holdsFocus(m_panes) ? m_panes->logs() : *m_tabs).closeCurrent(); }),
                  action(this, {"nextTab", TR("Next tab"), Symbol::None, Qt::CTRL | Qt::Key_Tab},
                         [this] {
                             QTabWidget &bar = holdsFocus(m_panes) ? m_panes->logs() : *m_tabs;
                             bar.setCurrentIndex((bar.currentIndex() + 1) % std::max(bar.count(), 1));
                             focusedView()->setFocus();
                         }),
                  nullptr,
                  password};

    for (const Screen screen : allValuesOf<Screen>()) {
        m_viewMenu.append(action(this,
                                 {nameOf(screen) + "Screen", [screen] { return SideBar::titleOf(screen); },
                                  SideBar::symbolOf(screen), Qt::CTRL | Qt::Key(Qt::Key_1 + int(screen))},
                                 [this, screen] { showScreen(screen); }));
    }
    m_viewMenu.append(action(this, {"showAdmins", TR("Admins"), Symbol::Executors}, [this] { showAdmins(); }));
    connect(m_admins.summary(), &QAction::triggered, this, &Workspace::showAdmins);
    auto *notifier = new Notifier(this, m_context);
    QAction *notifies =
        checkable(action(this, {"notifyOfFailures", TR("Notify me of failures")}, [] {}), Notifier::isWanted());
    connect(notifies, &QAction::toggled, notifier, &Notifier::setWanted);
    m_viewMenu << nullptr << m_panes->toggles()
               << action(this, {"nextPane", TR("Next pane"), Symbol::None, Qt::Key_F6}, [this] { focusNextPane(); })
               << nullptr
               << action(this, {"back", TR("Back"), Symbol::Back, Qt::ALT | Qt::Key_Left},
                         [this] { goThroughHistory(m_back, m_forward); })
               << action(this, {"forward", TR("Forward"), Symbol::Forward, Qt::ALT | Qt::Key_Right},
                         [this] { goThroughHistory(m_forward, m_back); })
               << action(this, {"find", TR("Filter or find"), Symbol::Search, QKeySequence::Find},
                         [this] { focusedView()->beginSearch(); })
               << action(this, {"refresh", TR("Refresh"), Symbol::Again, Qt::Key_F5},
                         [this] {
                             m_connection.retryNow();
                             m_connection.refreshAll();
                         })
               << nullptr
               << action(this,
                         {"narrowSideBar", TR("Narrow or widen the side bar"), Symbol::Sidebar, Qt::ALT | Qt::Key_0},
                         [this] { m_sideBar->setNarrow(!m_sideBar->isNarrow()); })
               << notifies;
}

void Workspace::addStatusButton(QAction *action)
{
    m_statusBar->insertWidget(0, toolButton(action));
}

void Workspace::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Cancel) && m_banner->isVisible())
        m_banner->hide();
    else if (event->matches(QKeySequence::Cancel) && m_panes->isVisible())
        m_panes->closePane();
    else
        QWidget::keyPressEvent(event);
}

View *Workspace::screenView(Screen screen)
{
    View *&view = m_screenViews[screen];
    if (!view) {
        view = makeScreen(screen, m_context);
        m_screens->addWidget(view);
        restoreLayout(*view, m_connection.profile().settingsGroup());
        connect(view, &View::selectionChanged, this, &Workspace::takeSelection);
    }
    return view;
}

View *Workspace::currentView() const
{
    return qobject_cast<View *>(m_tabs->currentIndex() == 0 ? m_screens->currentWidget() : m_tabs->currentWidget());
}

View *Workspace::focusedView() const
{
    auto *log = qobject_cast<View *>(m_panes->logs().currentWidget());
    return log && log->isVisible() && holdsFocus(m_panes) ? log : currentView();
}

QList<QAction *> Workspace::viewActions() const
{
    QList<QAction *> all;
    for (const QWidget *view : std::initializer_list<const QWidget *>{currentView(), m_panes->logs().currentWidget()}) {
        for (QAction *each : view ? view->findChildren<QAction *>() : QList<QAction *>()) {
            if (const auto *owner = qobject_cast<QWidget *>(each->parent()); owner && owner->isVisible())
                all.append(each);
        }
    }
    return all;
}

void Workspace::showScreen(Screen screen, const std::optional<QString> &place)
{
    const Place present{m_screen, screenView(m_screen)->place()};
    if (screen != m_screen || place.value_or(present.within) != present.within) {
        m_back.push_back(present);
        m_forward.clear();
    }
    showPlace(screen, place);
}

void Workspace::showPlace(Screen screen, const std::optional<QString> &place)
{
    View *view = screenView(screen);
    m_screen = screen;
    if (place)
        view->goTo(*place);
    m_screens->setCurrentWidget(view);
    m_sideBar->showScreen(screen, view->sidebar());
    m_tabs->setTabText(0, SideBar::titleOf(screen));
    m_tabs->setTabIcon(0, iconOf(SideBar::symbolOf(screen)));
    m_tabs->setCurrentIndex(0);
    setFocusProxy(view);
    view->setFocus();
    takeSelection();
}

void Workspace::goThroughHistory(std::vector<Place> &from, std::vector<Place> &to)
{
    if (from.empty())
        return;
    const Place target = from.back();
    from.pop_back();
    to.push_back({m_screen, screenView(m_screen)->place()});
    showPlace(target.screen, target.within);
}

void Workspace::focusNextPane()
{
    if (holdsFocus(m_sideBar))
        currentView()->setFocus();
    else if (holdsFocus(m_tabs) && m_panes->isVisible())
        m_panes->focusPane();
    else
        m_sideBar->setFocus();
}

void Workspace::showAdmins()
{
    const QList<View *> open = m_tabs->views();
    const auto known = std::ranges::find_if(open, [](View *view) { return qobject_cast<AdminsView *>(view); });
    if (known != open.end())
        m_tabs->bringForward(*known);
    else
        m_tabs->open(new AdminsView(m_context, m_admins));
}

void Workspace::takeSelection()
{
    const View *view = currentView();
    if (!view)
        return;
    const Selection selection = view->selection();
    m_jobActions.setSelection(selection);
    m_runActions.setSelection(selection);
    // These screens make their own things with the same keys.
    const bool hasOwnNew = m_tabs->currentIndex() == 0
        && (m_screen == Screen::Executors || m_screen == Screen::Users || m_screen == Screen::Alarms
            || m_screen == Screen::Planning);
    m_jobActions.create->setShortcut(hasOwnNew ? QKeySequence() : QKeySequence(QKeySequence::New));
}

void Workspace::openLog(RunId run)
{
    m_panes->openLog(run);
}

void Workspace::editJob(JobId job, EditorPart part)
{
    const QList<JobEditor *> editors = m_tabs->findChildren<JobEditor *>();
    const auto known = std::ranges::find_if(
        editors, [&](JobEditor *editor) { return editor->job() == job && m_tabs->views().contains(editor); });
    JobEditor *editor = known != editors.end() ? *known : new JobEditor(m_context, job);
    if (known != editors.end())
        m_tabs->bringForward(editor);
    else
        m_tabs->open(editor);
    editor->showPart(part);
}

void Workspace::editNewJob(const JobSpec &start)
{
    m_tabs->open(new JobEditor(m_context, start));
}

void Workspace::record(const QString &what, const Result<> &outcome)
{
    m_panes->record(what, outcome);
}

void Workspace::report(const QString &what, const Result<> &outcome)
{
    record(what, outcome);
    if (!outcome) {
        m_banner->sayFailed(fixedText(what), outcome.error());
        return;
    }
    m_message->setText(u"✓ "_s + what);
    m_messageTimer.start(6s);
}

void Workspace::askToLeave(const std::function<void()> &then)
{
    const auto leaveViews = [this, then] { m_tabs->askToLeave(m_tabs->views(), then); };
    int waiting = 0;
    for (const Batch *batch : findChildren<Batch *>())
        waiting += batch->stepsNotStarted();
    if (waiting == 0) {
        leaveViews();
        return;
    }
    auto *question = new Question(this, tr("Drop %n action(s) not yet sent?", nullptr, waiting), tr("Discard"),
                                  Question::Kind::Destructive);
    question->confirm(leaveViews);
}

} // namespace carillon
