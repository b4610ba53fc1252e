#include "mainwindow.h"

#include <QMenuBar>
#include <QSettings>

namespace carillon {

namespace {

constexpr auto geometryKey = "window/geometry"_L1;

} // namespace

MainWindow::MainWindow(const Clock &clock) : m_clock(clock), m_pages(new QStackedWidget), m_signInPage(new SignInPage)
{
    QMenu *file = menuBar()->addMenu(tr("&File"));
    m_refresh = file->addAction(tr("&Refresh"), QKeySequence::Refresh, this, [this] { m_workspace->refresh(); });
    m_signOut = file->addAction(tr("Sign &out"), this, [this] { m_workspace->signOut(); });
    m_signOut->setObjectName("signOut");
    file->addSeparator();
    file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
    m_jobMenu = menuBar()->addMenu(tr("&Job"));

    m_pages->addWidget(m_signInPage);
    setCentralWidget(m_pages);
    setWindowTitle(tr("Carillon"));
    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray()))
        resize(1180, 700);
    connect(m_signInPage, &SignInPage::signedIn, this, &MainWindow::openWorkspace);
    closeWorkspace({});
}

void MainWindow::signInWith(const QString &address, const QByteArray &token)
{
    m_signInPage->offer(address, token);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    QSettings().setValue(geometryKey, saveGeometry());
    QMainWindow::closeEvent(event);
}

void MainWindow::openWorkspace(const Connection &connection)
{
    m_workspace = new Workspace(connection, m_clock);
    connect(m_workspace, &Workspace::ended, this, &MainWindow::closeWorkspace);
    m_pages->setCurrentIndex(m_pages->addWidget(m_workspace));
    m_workspace->setFocus();
    m_jobMenu->addActions(m_workspace->actions());
    for (QAction *action : {m_refresh, m_signOut, m_jobMenu->menuAction()})
        action->setEnabled(true);
}

void MainWindow::closeWorkspace(const QString &problem)
{
    if (m_workspace) {
        m_workspace->disconnect(this);
        std::exchange(m_workspace, nullptr)->deleteLater();
    }
    for (QAction *action : {m_refresh, m_signOut, m_jobMenu->menuAction()})
        action->setEnabled(false);
    m_pages->setCurrentWidget(m_signInPage);
    m_signInPage->showProblem(problem);
    m_signInPage->setFocus();
}

} // namespace carillon
