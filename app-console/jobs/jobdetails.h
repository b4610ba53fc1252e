#pragma once

#include "connection/connection.h"
#include "views/navigator.h"
#include "widgets/controls.h"

#include <QStackedLayout>

namespace carillon {

class AuditView;
class CodeEdit;
class ExecutorTree;
class FlowPane;
class JobSummary;
class RunTable;

/// The tabs beneath the jobs, about the selected one. A tab asks the admin only while it is in view.
class JobDetails : public QWidget
{
    Q_OBJECT

public:
    explicit JobDetails(const ViewContext &context);

    /// Null if not exactly one is selected.
    void setJob(const Job *job);
    std::vector<Run> selectedRuns() const;

signals:
    void selectedRunsChanged();

private:
    void showWholeJob(const Job &job);

    Connection &m_connection;
    std::optional<Job> m_job;
    JobSummary *m_summary;
    RunTable *m_runs;
    FlowPane *m_flow;
    CodeEdit *m_script;
    ExecutorTree *m_executors;
    AuditView *m_changes;
    QTabWidget *m_tabs;
    QStackedLayout *m_stack = new QStackedLayout(this);
    LiveValue<Job> m_wholeJob;
};

} // namespace carillon
