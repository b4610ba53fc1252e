#pragma once

#include "cluster/adminwatch.h"
#include "connection/connection.h"
#include "jobs/jobactions.h"
#include "overview/troublefeed.h"
#include "runs/runactions.h"
#include "widgets/banner.h"

#include <QStackedWidget>

namespace carillon {

class OutputPanes;
class SideBar;
class ViewTabs;

/// All that the window shows of one cluster. Screens are made when they are first wanted.
class Workspace : public QWidget, public Navigator
{
    Q_OBJECT

public:
    Workspace(const Admission &admission, const Clock &clock);
    ~Workspace() override;

    void showScreen(Screen screen, const std::optional<QString> &place = {}) override;
    void openLog(RunId run) override;
    void editJob(JobId job, EditorPart part) override;
    void editNewJob(const JobSpec &start) override;
    void record(const QString &what, const Result<> &outcome) override;
    void report(const QString &what, const Result<> &outcome) override;

    const ViewContext &context() const { return m_context; }
    /// Null stands for a separator.
    QList<QAction *> fileMenu() const { return m_fileMenu; }
    QList<QAction *> viewMenu() const { return m_viewMenu; }
    /// Of the views that are showing.
    QList<QAction *> viewActions() const;
    /// Calls `then` unless the user wants to keep unsaved work.
    void askToLeave(const std::function<void()> &then);
    /// For the status bar.
    void addStatusButton(QAction *action);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    struct Place
    {
        Screen screen = Screen::Overview;
        QString within;
    };

    void makeActions();
    View *screenView(Screen screen);
    View *currentView() const;
    /// The log if that has the focus, and else the current view.
    View *focusedView() const;
    void showPlace(Screen screen, const std::optional<QString> &place);
    void goThroughHistory(std::vector<Place> &from, std::vector<Place> &to);
    void focusNextPane();
    void showAdmins();
    void takeSelection();

    Connection m_connection;
    JobActions m_jobActions{this, m_connection, *this};
    RunActions m_runActions{this, m_connection, *this};
    TroubleFeed m_trouble{m_connection};
    AdminWatch m_admins{this, m_connection};
    ViewContext m_context{m_connection, *this, m_jobActions, m_runActions, m_trouble};

    Banner *m_banner = new Banner("banner");
    SideBar *m_sideBar;
    QStackedWidget *m_screens = new QStackedWidget;
    std::map<Screen, View *> m_screenViews;
    Screen m_screen = Screen::Overview;
    ViewTabs *m_tabs;
    OutputPanes *m_panes;
    QBoxLayout *m_statusBar = nullptr;
    Label *m_message = (new Label({}, Tone::Good))->eliding();
    QTimer m_messageTimer;

    QList<QAction *> m_fileMenu;
    QList<QAction *> m_viewMenu;
    std::vector<Place> m_back;
    std::vector<Place> m_forward;
};

} // namespace carillon
