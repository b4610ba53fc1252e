#pragma once

#include "changewatcher.h"
#include "jobs/jobspane.h"
#include "logs/logpane.h"
#include "runs/runspane.h"
#include "signinpage.h"

#include <QSplitter>

namespace carillon {

/// What a signed-in user sees: jobs, the selected job's runs, and the selected run's log, all kept live.
class Workspace : public QWidget
{
    Q_OBJECT

public:
    Workspace(const Connection &connection, const Clock &clock);
    ~Workspace() override;

    void refresh();
    /// Revokes the token if it came from signing in, and emits `ended`.
    void signOut();

signals:
    /// With the reason, unless the user asked for it.
    void ended(const QString &problem);

private:
    void followChanges();
    void showProblem(const Error &error);

    Connection m_connection;
    ApiClient m_api;
    ChangeWatcher m_changes{m_api};
    QLabel *m_banner;
    QLabel *m_status;
    QTimer m_bannerTimer;
    // After the client, so that the panes go before it.
    QSplitter m_splitter{Qt::Vertical};
    JobsPane *m_jobs;
    RunsPane *m_runs;
    LogPane *m_log;
};

} // namespace carillon
