#pragma once

#include "connection/connection.h"
#include "views/navigator.h"
#include "widgets/controls.h"

namespace carillon {

/// The commands on the selected runs. With jobs selected and no run, Kill takes all their fires.
class RunActions : public QObject
{
    Q_OBJECT

    QWidget *m_owner;
    Connection &m_connection;
    Navigator &m_navigator;
    Selection m_selection;

public:
    RunActions(QWidget *owner, Connection &connection, Navigator &navigator);

    void setSelection(const Selection &selection);
    /// With null for each separator.
    QList<QAction *> menu() const;

    /// Why these cannot be killed; empty if they can.
    QString killRefusal(const std::vector<Run> &runs) const;
    void askToKill(QWidget *parent, std::vector<Run> runs);

    QAction *const openLog;
    QAction *const rerun;
    QAction *const markSucceeded;
    QAction *const kill;
    QAction *const showJob;
    QAction *const copyLink;

private:
    void updateActions();
    QString refusal(const std::vector<Run> &runs) const;
    bool isOnStockExecutor(const Run &run) const;
    void askToKillJobs();
    void askToRerun();
    void askToMark();
    static QString nameOfRun(const Run &run);
};

} // namespace carillon
