#pragma once

#include "connection/connection.h"
#include "look/languageswitch.h"
#include "look/theme.h"

#include <QMainWindow>
#include <QStackedWidget>

namespace carillon {

class ConnectPage;
class Workspace;

/// The start page or one cluster's workspace, under the menus.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow(const Clock &clock, ThemeSwitch &themes, LanguageSwitch &languages);
    ~MainWindow() override;

    /// As the environment says. With a token, it opens signed in.
    void connectWith(const QString &addresses, const QByteArray &token, const QString &certificateFile);
    /// Through the profile that has the link's admin, after signing in if need be.
    void openLink(const Link &link);

protected:
    void closeEvent(QCloseEvent *event) override;

private:
    QMenu *makeThemeMenu(ThemeSwitch &themes);
    QMenu *makeLanguageMenu(LanguageSwitch &languages);
    void makeMenus();
    QList<QAction *> commands() const;
    void openPalette();

    void enter(const Admission &admission);
    /// Calls `then` once the workspace is gone, unless the user keeps it.
    void leave(bool signsOut, const std::function<void()> &then = {});
    void switchTo(const Profile &profile);

    const Clock &m_clock;
    QStackedWidget *m_pages = new QStackedWidget;
    ConnectPage *m_connectPage;
    Workspace *m_workspace = nullptr;
    std::optional<Link> m_waitingLink;
    QString m_givenAddresses; ///< Those that a token from the environment is being tried on.
    QMenu *m_themeMenu;
    QMenu *m_languageMenu;
    QList<QMenu *> m_menus;
    QAction *m_palette;
    QAction *m_switchProfile;
    QAction *m_signOut;
    QAction *m_quit;
    QAction *m_fullScreen;
    QAction *m_help;
};

} // namespace carillon
