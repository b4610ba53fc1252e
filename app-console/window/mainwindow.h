#pragma once

#include "workspace.h"

#include <QMainWindow>
#include <QStackedWidget>

namespace carillon {

/// Shows the sign-in page or the workspace, under the menus.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(const Clock &clock);

    /// Either may be empty. With a token the window opens signed in.
    void signInWith(const QString &address, const QByteArray &token);

protected:
    void closeEvent(QCloseEvent *event) override;

private:
    void openWorkspace(const Connection &connection);
    void closeWorkspace(const QString &problem);

    const Clock &m_clock;
    QStackedWidget *m_pages;
    SignInPage *m_signInPage;
    Workspace *m_workspace = nullptr;
    QAction *m_signOut;
    QAction *m_refresh;
    QMenu *m_jobMenu;
};

} // namespace carillon
