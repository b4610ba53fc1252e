#include "jobspane.h"

#include "window/widgets.h"

#include <QShortcut>

namespace carillon {

JobsPane::JobsPane(ApiClient &api, const Clock &clock)
    : m_api(api)
    , m_model(clock)
    , m_table(m_model, {8, 24, 14, 32, 20, 12})
    , m_filter(new QLineEdit)
    , m_run(addAction(tr("&Run once"), Qt::CTRL | Qt::Key_R, this, &JobsPane::runOnce))
    , m_toggle(addAction(tr("&Stop"), Qt::CTRL | Qt::Key_E, this, &JobsPane::toggle))
{
    identify(m_table, "jobsTable", tr("Jobs"));
    identify(*m_filter, "jobsFilter", tr("Filter jobs"));
    m_filter->setPlaceholderText(tr("Filter by name, title or owner"));
    m_filter->setClearButtonEnabled(true);
    m_filter->setMaximumWidth(40 * fontMetrics().averageCharWidth());
    m_table.addActions(actions());
    setFocusProxy(&m_table);
    layOutPane(*this, {heading(tr("Jobs")), buttonFor(m_run), buttonFor(m_toggle)}, m_filter, m_table);

    new QShortcut(QKeySequence::Find, this, m_filter, qOverload<>(&QWidget::setFocus));
    connect(m_filter, &QLineEdit::textChanged, this, &JobsPane::applyFilter);
    connect(&m_model, &JobsModel::failed, this, &JobsPane::failed);
    connect(&m_table, &TableView::selectedRowChanged, this, [this] {
        updateActions();
        emit selectedJobChanged();
    });
    applyFilter();
    updateActions();
}

const Job *JobsPane::selectedJob() const
{
    const int row = m_table.selectedRow();
    return row < 0 ? nullptr : &m_model.at(row);
}

void JobsPane::applyFilter()
{
    const QString search = m_filter->text().trimmed();
    m_table.setEmptyText(search.isEmpty() ? tr("No jobs yet. Add some with \"carillon apply FILE\".")
                                          : tr("No job matches."));
    m_model.setSource(
        [this, search](const QString &cursor, int limit, const QObject *context, Callback<Page<Job>> done) {
            m_api.jobs({.filter = {.search = search}, .cursor = cursor, .limit = limit}, context, std::move(done));
        });
}

void JobsPane::updateActions()
{
    const Job *job = selectedJob();
    m_run->setEnabled(job);
    m_toggle->setEnabled(job);
    m_toggle->setText(job && !job->enabled ? tr("&Start") : tr("&Stop"));
}

void JobsPane::runOnce()
{
    m_api.startRun(selectedJob()->id, {}, this, [this](const Result<Run> &run) {
        if (run)
            emit runStarted(*run);
        else
            emit failed(run.error());
    });
}

void JobsPane::toggle()
{
    m_api.setEnabled(selectedJob()->id, !selectedJob()->enabled, this, [this](const Result<Job> &job) {
        if (!job)
            emit failed(job.error());
    });
}

} // namespace carillon
