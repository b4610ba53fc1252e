#include "importview.h"

#include "background.h"
#include "look/words.h"

#include <QCheckBox>
#include <QFileInfo>

namespace carillon {

ImportView::ImportView(const ViewContext &context, const QString &path, const JobFile::Reader &reader)
    : m_context(context)
    , m_path(path)
    , m_reader(reader)
    , m_note(named(lineEdit(TR("A note for the new versions")), "importNote", TR("A note for the new versions")))
    , m_apply(action(this, {"applyImport", TR("Apply"), Symbol::Tick, QKeySequence::Save}, [this] { apply(); }))
    , m_prunes(checkBox("prune", TR("Delete its groups' other jobs")))
    , m_table(new Table("plannedChanges", TR("Changes")))
    , m_model(m_table->adopt(new ListModel<PlannedChange>(
          {{{TR("Change", "noun"), 14},
            [](const PlannedChange &change) {
                if (change.after.text.isEmpty())
                    return Cell(StatusLook{tr("Deleted"), Symbol::Delete, Tone::Bad});
                return Cell(change.before.text.isEmpty() ? StatusLook{tr("New"), Symbol::Add, Tone::Good}
                                                         : StatusLook{tr("Changed"), Symbol::Edit, Tone::Doubtful});
            }},
           {{TR("Job or group"), 30}, [](const PlannedChange &change) { return Cell(change.name); }}},
          std::mem_fn(&PlannedChange::name))))
{
    setWindowTitle(QFileInfo(path).fileName());
    setWindowIcon(iconOf(Symbol::Import));
    m_summary->setObjectName("importSummary");
    QAction *again = terse(action(this, {"readAgain", TR("Read the file again"), Symbol::Again}, [this] { read(); }));
    setLayout(
        flush(column({padded(row({toolBar({m_apply, again}), grow(m_summary, 2), m_prunes, grow(m_note)}), 0.75),
                      rule(), m_banner, grow(splitter({}, Qt::Horizontal, {grow(m_table, 3), grow(m_diff, 7)}))})));
    setFocusProxy(m_table);
    connect(m_table, &Table::selectionChanged, this, [this] {
        const PlannedChange change = m_table->selectedRow() < 0 ? PlannedChange() : m_model.at(m_table->selectedRow());
        m_diff->compare({TR("Now"), change.before}, {TR("With the file"), change.after});
    });
    connect(m_prunes, &QCheckBox::toggled, this, &ImportView::read);
    connect(&context.connection, &Connection::stateChanged, this, &ImportView::showState);
    inEachLanguage(this, [this] { showState(); });
    read();
}

void ImportView::read()
{
    m_banner->hide();
    m_preview.reset();
    m_work = std::make_unique<QObject>();
    showState();
    inBackground(m_work.get(), m_reader, [this](Result<JobFile> file) {
        if (!file) {
            fail(TR("Cannot read the file"), file.error());
            return;
        }
        m_file = std::move(*file);
        m_file->set->prune = m_prunes->isChecked();
        if (!m_file->remarks.isEmpty())
            m_banner->say(Tone::Doubtful, fixedText(Words::someOf(m_file->remarks)));
        preview();
    });
}

void ImportView::preview()
{
    m_context.connection.api().previewApply(m_file->set, m_work.get(), [this](const Result<ApplyPreview> &preview) {
        if (!preview) {
            fail(TR("The admin would refuse this file"), m_file->locate(preview.error()));
            return;
        }
        m_work.reset();
        m_preview = *preview;
        m_model.setItems(preview->changes);
        m_table->select(std::max(m_table->selectedRow(), 0));
        showState();
    });
}

void ImportView::apply()
{
    m_banner->hide();
    m_file->set->basis = m_preview->basis;
    if (!m_note->text().isEmpty())
        m_file->set->note = m_note->text();
    m_work = std::make_unique<QObject>();
    showState();
    m_context.connection.api().apply(m_file->set, m_work.get(), [this](const Result<ApplyReport> &report) {
        if (report) {
            m_context.navigator.report(tr("Import %1").arg(m_path), {});
            emit finished();
        } else if (report.error().subject == "basis") {
            m_banner->say(Tone::Doubtful,
                          TR("Nothing was applied, because someone has changed one of these jobs meanwhile. Look "
                             "through the changes again."));
            preview();
        } else {
            fail(TR("It is not applied"), m_file->locate(report.error()));
        }
    });
}

void ImportView::fail(const Text &what, const Error &error)
{
    m_work.reset();
    m_preview.reset();
    m_model.setItems({});
    m_banner->sayFailed(what, error, [this] { read(); });
    showState();
}

void ImportView::showState()
{
    const bool hasChanges = m_preview && !m_preview->changes.empty();
    const Text nothingToDo = TR("The file changes nothing.");
    allow(m_apply, m_work ? tr("Working…") : hasChanges ? m_context.connection.refusal(Role::Editor) : nothingToDo());
    m_table->setEmptyState(m_preview ? nothingToDo : fixedText({}));
    if (m_work || !m_preview) {
        m_summary->setText(m_work ? tr("Working…") : QString());
        return;
    }
    const auto sum = [this](int ApplyTally::*count) {
        return m_preview->report.jobs.*count + m_preview->report.groups.*count + m_preview->report.calendars.*count;
    };
    QString counts = tr("New: %L1   Changed: %L2   Unchanged: %L3")
                         .arg(sum(&ApplyTally::created))
                         .arg(sum(&ApplyTally::updated))
                         .arg(sum(&ApplyTally::unchanged));
    if (const int deleted = sum(&ApplyTally::deleted); deleted > 0)
        counts += "   " + tr("Deleted: %L1").arg(deleted);
    const bool isCut = sum(&ApplyTally::deleted) + sum(&ApplyTally::created) + sum(&ApplyTally::updated)
        > std::ssize(m_preview->changes);
    m_summary->setText(isCut ? tr("%1 (%2)").arg(counts, tr("the first %L1 are listed").arg(m_preview->changes.size()))
                             : counts);
}

} // namespace carillon
