#include "mainwindow.h"

#include "connection/connectpage.h"
#include "helpquestion.h"
#include "palette/commandpalette.h"
#include "profilechip.h"
#include "workspace.h"

#include <QActionGroup>
#include <QCloseEvent>
#include <QMenuBar>
#include <QThreadPool>

namespace carillon {

namespace {

constexpr auto geometryKey = "windowGeometry"_L1;

QMenu *menuOf(QWidget *parent, const Text &title)
{
    auto *menu = new QMenu(parent);
    inEachLanguage(menu, [menu, title] { menu->setTitle(title()); });
    return menu;
}

} // namespace

MainWindow::MainWindow(const Clock &clock, ThemeSwitch &themes, LanguageSwitch &languages)
    : m_clock(clock)
    , m_connectPage(new ConnectPage)
    , m_themeMenu(makeThemeMenu(themes))
    , m_languageMenu(makeLanguageMenu(languages))
    , m_palette(action(this, {"openPalette", TR("Go to or do…"), Symbol::Search, Qt::CTRL | Qt::Key_K},
                       [this] { openPalette(); }))
    , m_switchProfile(action(this, {"switchProfile", TR("Switch profile…")}, [this] { leave(false); }))
    , m_signOut(action(this, {"signOut", TR("Sign out")}, [this] { leave(true); }))
    , m_quit(action(this, {"quit", TR("Quit"), Symbol::None, Qt::CTRL | Qt::Key_Q}, [this] { close(); }))
    , m_fullScreen(action(this, {"fullScreen", TR("Full screen"), Symbol::None, Qt::Key_F11},
                          [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); }))
    , m_help(action(this, {"help", TR("Keys and manual"), Symbol::Info, Qt::Key_F1},
                    [this] { new HelpQuestion(this, commands()); }))
{
    // So that a long search or diff does not keep replies from being read.
    QThreadPool::globalInstance()->setMaxThreadCount(std::max(QThread::idealThreadCount(), 8));
    setWindowIcon(applicationIcon());
    setContextMenuPolicy(Qt::NoContextMenu);
    m_pages->addWidget(m_connectPage);
    setCentralWidget(m_pages);
    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray()))
        resize(1280, 720);
    connect(m_connectPage, &ConnectPage::admitted, this, &MainWindow::enter);
    makeMenus();
}

MainWindow::~MainWindow()
{

    delete m_workspace;
}

QMenu *MainWindow::makeThemeMenu(ThemeSwitch &themes)
{
    QMenu *menu = menuOf(this, TR("Theme"));
    auto *choices = new QActionGroup(menu);
    const std::array names{TR("As the system"), TR("Light theme"), TR("Dark theme")};
    for (const Theme theme : allValuesOf<Theme>())
        choices->addAction(checkable(
            action(menu, {nameOf(theme) + "Theme", names[size_t(theme)]}, [&themes, theme] { themes.choose(theme); }),
            theme == themes.theme()));
    return menu;
}

QMenu *MainWindow::makeLanguageMenu(LanguageSwitch &languages)
{
    QMenu *menu = menuOf(this, TR("Language"));
    auto *choices = new QActionGroup(menu);
    for (const LanguageSwitch::Choice &choice : LanguageSwitch::choices()) {
        choices->addAction(checkable(action(menu, {"language_" + choice.code, fixedText(choice.ownName)},
                                            [&languages, choice] { languages.choose(choice.code); }),
                                     choice.code == languages.code()));
    }
    return menu;
}

void MainWindow::makeMenus()
{
    for (QMenu *old : std::exchange(m_menus, {})) {
        menuBar()->removeAction(old->menuAction());
        old->deleteLater();
    }
    const auto add = [this](const Text &title, const QList<QAction *> &entries) {
        QMenu *menu = m_menus.emplace_back(menuOf(this, title));
        fillMenu(*menu, entries);
        menuBar()->addMenu(menu);
    };
    using Actions = QList<QAction *>;
    for (QAction *each : {m_palette, m_switchProfile, m_signOut})
        each->setVisible(m_workspace);
    add(TR("&File"),
        (m_workspace ? m_workspace->fileMenu() : Actions()) + Actions{m_switchProfile, m_signOut, nullptr, m_quit});
    if (m_workspace) {
        add(TR("&Job"), m_workspace->context().jobActions.menu());
        add(TR("&Run"), m_workspace->context().runActions.menu());
    }
    add(TR("&View"),
        Actions{m_palette, nullptr} + (m_workspace ? m_workspace->viewMenu() : Actions())
            + Actions{m_themeMenu->menuAction(), m_languageMenu->menuAction(), m_fullScreen});
    add(TR("&Help"), {m_help});

    if (QWidget *old = menuBar()->cornerWidget()) {
        old->hide();
        old->deleteLater();
    }
    QWidget *chip =
        m_workspace ? new ProfileChip(m_workspace->context().connection, {m_switchProfile, m_signOut}) : nullptr;
    menuBar()->setCornerWidget(chip);
    if (chip)
        chip->show();
    setWindowTitle(m_workspace ? m_workspace->context().connection.profile().name + u" – Carillon"_s : u"Carillon"_s);
}

QList<QAction *> MainWindow::commands() const
{
    QList<QAction *> all = m_workspace ? m_workspace->viewActions() : QList<QAction *>();
    for (const QMenu *menu : m_menus + QList{m_themeMenu, m_languageMenu})
        all += menu->actions();
    QSet<QString> names;
    all.removeIf([&](const QAction *each) {
        const bool isKnown = names.contains(each->iconText());
        names.insert(each->iconText());
        return isKnown;
    });
    return all;
}

void MainWindow::openPalette()
{
    QList<QAction *> offered = commands();
    offered.removeOne(m_palette);
    const auto *palette = new CommandPalette(m_workspace, m_workspace->context(), offered);
    connect(palette, &CommandPalette::profileChosen, this, &MainWindow::switchTo, Qt::QueuedConnection);
    connect(palette, &CommandPalette::linkChosen, this, &MainWindow::openLink, Qt::QueuedConnection);
}

void MainWindow::connectWith(const QString &addresses, const QByteArray &token, const QString &certificateFile)
{
    m_connectPage->connectWith(addresses, token, certificateFile);
    m_givenAddresses = token.isEmpty() ? QString() : addresses;
}

void MainWindow::openLink(const Link &link)
{
    if (m_workspace && m_workspace->context().connection.profile().reaches(link.authority)) {
        if (const auto *job = std::get_if<JobId>(&link.target)) {
            m_workspace->showJob(*job);
        } else {
            m_workspace->showRun(std::get<RunId>(link.target));
            m_workspace->openLog(std::get<RunId>(link.target));
        }
        return;
    }
    const QList<Profile> profiles = Profile::saved();
    const auto profile =
        std::ranges::find_if(profiles, [&](const Profile &each) { return each.reaches(link.authority); });
    const Text unknown = [link] { return tr("No saved profile has the admin %1.").arg(link.authority); };
    m_waitingLink = link;
    if (!m_workspace && Profile{.addresses = m_givenAddresses}.reaches(link.authority))
        return;
    if (profile != profiles.end())
        switchTo(*profile);
    else if (m_workspace)
        m_workspace->report(link.text(), Error{ErrorCode::NotFound, {}, unknown()});
    else
        m_connectPage->showProblem(unknown);
}

void MainWindow::enter(const Admission &admission)
{
    if (m_workspace)
        return;
    m_givenAddresses.clear();
    m_workspace = new Workspace(admission, m_clock);
    m_workspace->addStatusButton(m_palette);
    m_pages->addWidget(m_workspace);
    m_pages->setCurrentWidget(m_workspace);
    m_workspace->setFocus();
    makeMenus();
    if (const std::optional<Link> link = std::exchange(m_waitingLink, {});
        link && admission.profile.reaches(link->authority))
        openLink(*link);
}

void MainWindow::leave(bool signsOut, const std::function<void()> &then)
{
    const auto go = [this, signsOut, then] {
        if (m_workspace && signsOut)
            m_workspace->context().connection.signOut();
        const std::unique_ptr<Workspace> old(std::exchange(m_workspace, nullptr));
        makeMenus();
        if (then)
            QMetaObject::invokeMethod(this, then, Qt::QueuedConnection);
    };
    // Later, since whatever has asked for this may be a part of the workspace.
    const auto goLater = [this, go] { QMetaObject::invokeMethod(this, go, Qt::QueuedConnection); };
    if (m_workspace)
        m_workspace->askToLeave(goLater);
    else
        goLater();
}

void MainWindow::switchTo(const Profile &profile)
{
    leave(false, [this, profile] { m_connectPage->open(profile); });
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    QSettings().setValue(geometryKey, saveGeometry());
    event->setAccepted(!m_workspace);
    if (m_workspace)
        leave(false, [this] { close(); });
}

} // namespace carillon
