#pragma once

#include "connection/connection.h"
#include "views/batch.h"
#include "widgets/controls.h"

namespace carillon {

/// The commands on the selected jobs. Menus, tool bars, keys and the palette share them.
class JobActions : public QObject
{
    Q_OBJECT

    QWidget *m_owner;
    Connection &m_connection;
    Navigator &m_navigator;
    std::vector<Job> m_jobs;

public:
    JobActions(QWidget *owner, Connection &connection, Navigator &navigator);

    void setSelection(const Selection &selection);
    /// With null for each separator.
    QList<QAction *> menu() const;

    QAction *const create;
    QAction *const edit;
    QAction *const editScript;
    QAction *const duplicate;
    QAction *const runOnce;
    QAction *const start;
    QAction *const stop;
    QAction *const toggle;
    QAction *const showRuns;
    QAction *const latestLog;
    QAction *const copyLink;
    QAction *const silence;
    QAction *const why;
    QAction *const backfill;
    QAction *const remove;

private:
    void updateActions();
    QString refusal(Role needed) const;
    QStringList names() const;
    /// A list has jobs only in brief.
    void withWholeJob(const std::function<void(const Job &)> &use);
    /// `what` has a place for the job's name.
    static std::vector<Batch::Step>
    stepsFor(const std::vector<Job> &jobs, const QString &what,
             const std::function<void(JobId, const QObject *, const Callback<> &)> &perform);

    void setEnabled(bool isEnabled);
    void askToRun(const Job &job);
    void askToRunAll();
    void askToRemove();
    void openLatestLog();
};

} // namespace carillon
