#include "versionspane.h"

#include "look/words.h"

namespace carillon {

VersionsPane::VersionsPane(Connection &connection, std::function<JobSpec()> draft)
    : m_connection(connection)
    , m_draft(std::move(draft))
    , m_table(new Table("versions", TR("Versions")))
    , m_model(m_table->adopt(new PagedModel<JobRevision>(
          m_table,
          ListModel<JobRevision>::Columns{
              {{TR("No."), 5, Qt::AlignRight},
               [](const JobRevision &each) { return Cell(QString::number(each.number)); }},
              {{TR("Saved"), 17},
               [this](const JobRevision &each) { return Cell(Words::time(each.savedAt, m_connection.now())); }},
              {{TR("Note"), 20}, [](const JobRevision &each) { return Cell(each.note, Tone::Muted); }}},
          [](const JobRevision &each) { return QString::number(each.number); })))
    , m_restore(action(this, {"restoreScript", TR("Restore this script…"), Symbol::Again},
                       [this] { emit restoreRequested(m_model.at(m_table->selectedRow())); }))
{
    Label *hint = (new Label(TR("Select two versions to compare them with each other."), Tone::Muted))->wrapping();
    setLayout(column({splitter(
        "versionsSplit", Qt::Horizontal,
        {grow(flush(column({grow(m_table), rule(), padded(column({hint, row({toolButton(m_restore), grow()})}))})), 3),
         grow(m_diff, 7)})}));
    setFocusProxy(m_table);
    m_table->setMenu({m_restore});
    m_table->setEmptyState(TR("Each save makes a version."));
    m_table->watch(m_model.request());
    connection.keepLive(m_model.request(), [](const Change &) { return false; });
    connect(m_table, &Table::selectionChanged, this, &VersionsPane::compare);
    connect(&connection, &Connection::stateChanged, this, &VersionsPane::compare);
    connect(&m_model, &TableModel::updated, this, [this] {
        // The newest that differs from the draft is what one comes here to see.
        if (m_table->selectedRow() < 0 && m_model.rowCount() > 0)
            m_table->select(m_model.rowCount() > 1 && m_model.at(0).spec == m_draft() ? 1 : 0);
    });
    onEvent(this, QEvent::Show, [this] { compare(); });
}

void VersionsPane::setJob(const Job &job)
{
    const std::optional<Job> before = std::exchange(m_job, job);
    if (before && before->id == job.id) {
        m_model.request().refresh();
        return;
    }
    m_model.setSource([this, id = job.id](const QString &cursor, int limit, const QObject *context,
                                          const Callback<Page<JobRevision>> &done) {
        m_connection.api().revisions(id, {cursor, limit}, context, done);
    });
}

void VersionsPane::compare()
{
    const std::vector<JobRevision> chosen = m_model.at(m_table->selectedRows());
    const bool hasOneScript = chosen.size() == 1 && chosen.front().spec.script;
    allow(m_restore,
          hasOneScript ? m_connection.refusal(Role::Editor, m_job->spec.group)
                       : tr("Select one version that has a script."));
    const auto sideOf = [](const JobRevision &revision) {
        return DiffView::Side{[number = revision.number] { return tr("Version %1").arg(number); },
                              {toJson(revision.spec)}};
    };
    if (chosen.empty())
        m_diff->compare({}, {});
    else
        m_diff->compare(sideOf(chosen.back()),
                        chosen.size() > 1 ? sideOf(chosen.front())
                                          : DiffView::Side{TR("In the editor"), {toJson(m_draft())}});
}

} // namespace carillon
