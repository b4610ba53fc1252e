#include "jobdetails.h"

#include "audit/auditview.h"
#include "executors/executortree.h"
#include "flows/flowpane.h"
#include "jobsummary.h"
#include "runs/rungrid.h"
#include "runs/runtable.h"
#include "scripts/codeedit.h"

namespace carillon {

JobDetails::JobDetails(const ViewContext &context)
    : m_connection(context.connection)
    , m_summary(new JobSummary(context))
    , m_runs(new RunTable("jobRuns", context))
    , m_flow(new FlowPane(context))
    , m_script(named(new CodeEdit, "jobScript", TR("Script")))
    , m_executors(new ExecutorTree("jobExecutors", context.connection))
    , m_changes(new AuditView("jobChanges", context))
    , m_tabs(tabs("jobTabs",
                  {{TR("Summary"), m_summary},
                   {TR("Runs"),
                    splitter("jobRunsSplit", Qt::Horizontal,
                             {grow(new RunGrid(context, m_runs->model()), 1), grow(m_runs, 3)})},
                   {TR("Script"), m_script},
                   {TR("Executors"), m_executors},
                   {TR("Changes"), m_changes},
                   {TR("Flow"), m_flow}}))
    , m_wholeJob(
          m_tabs,
          [this](const QObject *guard, const Callback<Job> &done) { m_connection.api().job(m_job->id, guard, done); },
          std::bind_front(&JobDetails::showWholeJob, this))
{
    auto *hint = new Label(TR("Select one job to see its details."), Tone::Muted);
    hint->setAlignment(Qt::AlignCenter);
    m_stack->addWidget(hint);
    m_stack->addWidget(m_tabs);
    m_script->setReadOnly(true);
    m_runs->view().hideColumn(RunTable::JobName);
    m_runs->setEmptyState(TR("This job has not run yet."));
    connect(m_runs, &Table::selectionChanged, this, &JobDetails::selectedRunsChanged);
    connect(m_flow, &FlowPane::selectionChanged, this, &JobDetails::selectedRunsChanged);
    connect(m_runs, &Table::selectionChanged, this, [this] {
        const std::vector<Run> runs = m_runs->selectedRuns();
        if (m_job)
            m_flow->showFlowOf(m_job->id, runs.size() == 1 ? std::optional(runs.front().id) : std::nullopt);
    });
    connect(m_tabs, &QTabWidget::currentChanged, this, &JobDetails::selectedRunsChanged);
    m_connection.keepLive(m_wholeJob,
                          [this](const Change &change) { return m_job && change.jobs.contains(m_job->id.value); });
}

void JobDetails::setJob(const Job *job)
{
    const bool isAnother = job && (!m_job || m_job->id != job->id);
    m_job = job ? std::optional(*job) : std::nullopt;
    m_stack->setCurrentIndex(job ? 1 : 0);
    if (!isAnother)
        return;
    // Nothing of another job may stand under this one, not even for a moment.
    m_runs->clear();
    m_runs->setQuery({.job = job->id});
    m_flow->showFlowOf(job->id, {});
    m_changes->clear();
    m_changes->setQuery({.job = job->id});
    showWholeJob(*job);
    m_wholeJob.reload();
}

void JobDetails::showWholeJob(const Job &job)
{
    m_summary->setJob(job);
    m_executors->showOnly(job.spec.group);
    m_script->setScript(job.spec.script.value_or(Script()));
    m_tabs->setTabEnabled(m_tabs->indexOf(m_script), job.spec.script.has_value());
}

std::vector<Run> JobDetails::selectedRuns() const
{
    if (m_job && m_tabs->currentWidget() == m_flow)
        return m_flow->selectedRuns();
    return m_job && m_runs->isVisibleTo(this) ? m_runs->selectedRuns() : std::vector<Run>();
}

} // namespace carillon
