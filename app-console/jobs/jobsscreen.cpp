#include "jobsscreen.h"

#include "filters/filterbox.h"
#include "jobactions.h"
#include "jobdetails.h"
#include "jobfacets.h"
#include "jobfiles/jobexport.h"
#include "jobtable.h"
#include "runs/runactions.h"

namespace carillon {

JobsScreen::JobsScreen(const ViewContext &context)
    : m_context(context)
    , m_table(new JobTable(context.connection))
    , m_details(new JobDetails(context))
    , m_facets(new JobFacets(context.connection))
    , m_filter(new FilterBox(
          "jobFilter", TR("Name, or group: is: label: owner: handler:"),
          [this] { return jobFilterKeys(m_context.connection.groupNames()); },
          std::bind_front(&JobsScreen::applyFilter, this)))
    , m_clearFilter(action(this, {"clearJobFilter", TR("Clear filter")}, [this] { m_filter->setText({}); }))
    , m_saveFilter(
          terse(action(this, {"saveFilter", TR("Save filter…"), Symbol::Bookmark}, [this] { m_facets->askToSave(); })))
{
    const JobActions &jobs = context.jobActions;
    QAction *exportListed = terse(action(this, {"exportListed", TR("Export the listed jobs…"), Symbol::Export},
                                         [this] { JobExport::ask(this, m_context, m_jobFilter); }));
    auto *count = new Label([this] { return tr("%Ln job(s)", nullptr, int(m_count)); }, Tone::Muted);
    count->setObjectName("jobCount");
    QToolBar *bar = toolBar({jobs.create, nullptr, jobs.runOnce, jobs.start, jobs.stop, nullptr, jobs.edit,
                             jobs.editScript, jobs.duplicate, jobs.latestLog, jobs.remove});
    setLayout(flush(column({padded(row({bar, grow(m_filter), count, toolBar({m_saveFilter, exportListed})}), 0.75),
                            m_filter->problem(), rule(),
                            grow(splitter("jobsSplit", Qt::Vertical, {grow(m_table, 3), grow(m_details, 2)}))})));
    setFocusProxy(m_table);
    m_table->setMenu(jobs.menu() << context.runActions.kill);

    connect(m_filter, &FilterBox::finished, m_table, &Table::enter);
    connect(m_table, &Table::filterChosen, m_filter, &FilterBox::setTerm);
    connect(m_facets, &JobFacets::chosen, m_filter, &FilterBox::setText);
    connect(m_facets, &JobFacets::counted, this, [this, count](qint64 found) {
        m_count = found;
        count->setText(tr("%Ln job(s)", nullptr, int(found)));
    });
    connect(m_table, &Table::activated, jobs.edit, &QAction::trigger);
    connect(m_details, &JobDetails::selectedRunsChanged, this, &View::selectionChanged);
    connect(m_table, &Table::selectionChanged, this, [this] {
        const std::vector<Job> one = m_table->selectedRows().size() == 1 ? m_table->selectedJobs() : std::vector<Job>();
        m_details->setJob(one.empty() ? nullptr : &one.front());
        emit selectionChanged();
    });
    m_filter->setText({});
}

Result<> JobsScreen::applyFilter(const QString &text)
{
    if (const Result<> read = assignFrom(jobFilterOf(text), m_jobFilter); !read)
        return read;
    const bool isFiltered = m_jobFilter != JobFilter();
    m_saveFilter->setEnabled(isFiltered);
    m_table->setEmptyState(isFiltered ? TR("Nothing matches this filter.") : TR("No jobs yet."),
                           isFiltered ? m_clearFilter : m_context.jobActions.create);
    m_table->setFilter(m_jobFilter);
    m_facets->setFilter(text, m_jobFilter);
    return {};
}

Selection JobsScreen::selection() const
{
    return {m_table->selectedJobs(), m_details->selectedRuns()};
}

QString JobsScreen::place() const
{
    return m_filter->text();
}

void JobsScreen::goTo(const QString &place)
{
    m_filter->setText(place);
}

void JobsScreen::beginSearch()
{
    m_filter->beginTyping();
}

QWidget *JobsScreen::sidebar() const
{
    return m_facets;
}

} // namespace carillon
