#include "runspane.h"

#include "window/widgets.h"

#include <QMessageBox>
#include <QPushButton>

namespace carillon {

RunsPane::RunsPane(ApiClient &api, const Clock &clock)
    : m_api(api)
    , m_model(clock)
    , m_table(m_model, {14, 9, 20, 8, 11, 20})
    , m_heading(heading(tr("Runs")))
    , m_kill(addAction(tr("&Kill…"), Qt::CTRL | Qt::SHIFT | Qt::Key_K, this, &RunsPane::confirmKill))
{
    identify(m_table, "runsTable", tr("Runs"));
    m_table.addActions(actions());
    m_kill->setEnabled(false);
    layOutPane(*this, {m_heading}, buttonFor(m_kill), m_table);

    connect(&m_model, &RunsModel::failed, this, &RunsPane::failed);
    connect(&m_model, &RunsModel::loaded, this, &RunsPane::selectWantedRun);
    connect(&m_table, &TableView::selectedRowChanged, this, [this] {
        m_kill->setEnabled(selectedRun() && isOpen(selectedRun()->state));
        emit selectedRunChanged();
    });
}

void RunsPane::showJob(const Job *job)
{
    m_heading->setText(job ? tr("Runs of %1").arg(job->spec.fullName()) : tr("Runs"));
    const std::optional<JobId> id = job ? std::optional(job->id) : std::nullopt;
    if (std::exchange(m_job, id) == id)
        return;
    // Another job's runs must not stand under this heading, not even for a moment.
    m_model.setSource({});
    m_table.setEmptyText(job ? tr("This job has not run yet.") : QString());
    if (!job)
        return;
    m_model.setSource([this, id](const QString &cursor, int limit, const QObject *context, Callback<Page<Run>> done) {
        m_api.runs({.job = id, .cursor = cursor, .limit = limit}, context, std::move(done));
    });
}

void RunsPane::select(RunId run)
{
    m_wantedRun = run;
    selectWantedRun();
}

const Run *RunsPane::selectedRun() const
{
    const int row = m_table.selectedRow();
    return row < 0 ? nullptr : &m_model.at(row);
}

void RunsPane::selectWantedRun()
{
    for (int row = 0; m_wantedRun && row < m_model.rowCount(); ++row) {
        if (m_model.at(row).id == m_wantedRun) {
            m_wantedRun.reset();
            m_table.setCurrentIndex(m_model.index(row, 0));
        }
    }
}

void RunsPane::confirmKill()
{
    const Run &run = *selectedRun();
    auto *question = new QMessageBox(QMessageBox::Warning, tr("Kill run"), {}, QMessageBox::Cancel, this);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setTextFormat(Qt::PlainText);
    question->setText(tr("Kill run %1 of %2?").arg(run.id.text(), run.jobName));
    question->setInformativeText(
        tr("It will not be retried. A stock XXL-JOB executor ends all of this job's runs that it has."));
    const QPushButton *kill = question->addButton(tr("Kill"), QMessageBox::AcceptRole);
    question->setDefaultButton(QMessageBox::Cancel);
    connect(kill, &QPushButton::clicked, this, [this, id = run.id] {
        m_api.kill(id, {}, this, [this](const Result<Run> &killed) {
            if (!killed)
                emit failed(killed.error());
        });
    });
    question->open();
}

} // namespace carillon
