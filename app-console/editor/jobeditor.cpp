#include "jobeditor.h"

#include "diff/diffview.h"
#include "jobform.h"
#include "jobrules.h"
#include "merge.h"
#include "scripts/replacebar.h"
#include "scripts/scriptlanguages.h"
#include "scripts/versionspane.h"
#include "widgets/question.h"

namespace carillon {

namespace {

enum Tab { SettingsTab, ScriptTab, VersionsTab, ConflictTab };

QString starterOf(Language language)
{
    return QString::fromUtf8(scriptLanguage(language).starter);
}

} // namespace

JobEditor::JobEditor(const ViewContext &context)
    : m_context(context)
    , m_form(new JobForm(context.connection))
    , m_formArea(scrolling(m_form))
    , m_code(named(new CodeEdit, "script", TR("Script")))
    , m_replaceBar(new ReplaceBar(*m_code))
    , m_versions(new VersionsPane(context.connection, [this] { return draft(); }))
    , m_conflict(new DiffView("conflictDiff"))
    , m_tabs(tabs("editorTabs",
                  {{TR("Settings"), m_formArea},
                   {TR("Script"), panel(flush(column({grow(m_code), m_replaceBar})))},
                   {TR("Versions"), m_versions},
                   {TR("Their changes"), m_conflict}}))
    , m_note(named(lineEdit(TR("A note for this version")), "note", TR("A note for this version")))
    , m_startsAtOnce(checkBox("startsAtOnce", TR("Start its schedule")))
    , m_request(
          nullptr,
          [this](const QObject *guard, const Callback<Job> &done) {
              m_context.connection.api().job(m_id.value_or(JobId()), guard, done);
          },
          std::bind_front(&JobEditor::takeStored, this))
{
    setWindowIcon(iconOf(Symbol::Edit));
    makeActions();
    m_startsAtOnce->setChecked(true);
    m_tabs->setTabVisible(ConflictTab, false);
    m_tabs->widget(ScriptTab)->setFocusProxy(m_code);
    m_formArea->setFocusProxy(m_form);
    setLayout(flush(column({padded(row({toolBar({m_save, m_saveAndRun}), grow(m_note), m_startsAtOnce}), 0.75), rule(),
                            m_banner, grow(m_tabs)})));
    setFocusProxy(m_form);

    m_editPause.setSingleShot(true);
    m_editPause.setInterval(100ms);
    connect(&m_editPause, &QTimer::timeout, this, &JobEditor::updateState);
    connect(m_code, &QsciScintilla::textChanged, &m_editPause, qOverload<>(&QTimer::start));
    connect(m_form, &JobForm::edited, &m_editPause, qOverload<>(&QTimer::start));
    connect(m_form, &JobForm::languageChanged, this, &JobEditor::takeLanguage);
    connect(m_versions, &VersionsPane::restoreRequested, this, &JobEditor::askToRestore);
    connect(&m_request, &LiveRequest::failed, this, &JobEditor::takeFailure);
    connect(&context.connection, &Connection::stateChanged, this, &JobEditor::updateState);
    const auto refresh = [this] {
        if (m_id)
            m_request.refresh();
    };
    connect(&context.connection, &Connection::outdated, this, refresh);
    connect(&context.connection, &Connection::changed, this, [this, refresh](const Change &change) {
        if (change.jobs.contains(m_id.value_or(JobId()).value))
            refresh();
    });
    onEvent(this, QEvent::LanguageChange, [this] { m_editPause.start(); });
}

JobEditor::JobEditor(const ViewContext &context, JobId job) : JobEditor(context)
{
    m_id = job;
    showSpec({});
    m_start = draft();
    m_request.reload();
    updateState();
}

JobEditor::JobEditor(const ViewContext &context, const JobSpec &start) : JobEditor(context)
{
    JobSpec spec = start;
    if (const QStringList groups = context.connection.groupNames(Role::Editor); !groups.contains(spec.group))
        spec.group = groups.value(0);
    if (spec.script && spec.script->source.isEmpty())
        spec.script->source = starterOf(spec.script->language);
    showSpec(spec);
    m_start = draft();
    updateState();
}

void JobEditor::makeActions()
{
    m_save = action(this, {"save", TR("Save"), Symbol::Save, QKeySequence::Save}, [this] { save(Then::Stay); });
    m_saveAndRun = action(this, {"saveAndRun", TR("Save and run"), Symbol::Play, Qt::CTRL | Qt::Key_Return},
                          [this] { save(Then::Run); });
    m_saveAndRun->setShortcuts({m_saveAndRun->shortcut(), Qt::CTRL | Qt::Key_Enter});
    action(this, {"compareVersions", TR("Compare versions"), Symbol::Compare, Qt::CTRL | Qt::SHIFT | Qt::Key_D},
           [this] {
               m_tabs->setCurrentIndex(VersionsTab);
               m_versions->setFocus();
           });
    QWidget *script = m_tabs->widget(ScriptTab);
    action(script, {"nextInScript", TR("Next match"), Symbol::Down, Qt::Key_F3},
           [this] { m_replaceBar->findNext(true); });
    action(script, {"previousInScript", TR("Previous match"), Symbol::Up, Qt::SHIFT | Qt::Key_F3},
           [this] { m_replaceBar->findNext(false); });
}

void JobEditor::showPart(EditorPart part)
{
    m_wantedPart = part;
    m_tabs->setCurrentIndex(part == EditorPart::Script && m_form->language() ? ScriptTab : SettingsTab);
    (m_tabs->currentIndex() == ScriptTab ? static_cast<QWidget *>(m_code) : m_form)->setFocus();
}

void JobEditor::beginSearch()
{
    if (!m_form->language())
        return;
    m_tabs->setCurrentIndex(ScriptTab);
    m_replaceBar->open();
}

JobSpec JobEditor::draft(Result<> *problem) const
{
    JobSpec spec;
    if (m_form->language())
        spec.script = m_code->script();
    const Result<> read = m_form->read(spec);
    const Result<> valid = read ? checkAndTidy(spec) : read;
    if (problem)
        *problem = valid;
    return spec;
}

std::optional<JobSpec> JobEditor::readableDraft()
{
    JobSpec ignored;
    const Result<> read = m_form->read(ignored);
    if (!read)
        showProblem(read.error());
    return read ? std::optional(draft()) : std::nullopt;
}

bool JobEditor::hasUnsavedWork() const
{
    Result<> problem;
    return draft(&problem) != m_start || (m_stored && !problem) || m_form->hasOpenCell();
}

void JobEditor::showSpec(const JobSpec &spec)
{
    m_form->setSpec(spec);
    m_code->setScript(spec.script.value_or(Script()));
    m_tabs->setTabEnabled(ScriptTab, spec.script.has_value());
}

void JobEditor::takeLanguage()
{
    const std::optional<Language> language = m_form->language();
    m_tabs->setTabEnabled(ScriptTab, language.has_value());
    if (!language)
        return;
    const Script present = m_code->script();
    const bool isUnwritten = present.source.isEmpty() || present.source == starterOf(present.language);
    m_code->setScript({*language, isUnwritten ? starterOf(*language) : present.source});
}

void JobEditor::updateState()
{
    const bool isLoading = m_id && !m_stored;
    const QString name = m_stored ? m_stored->spec.fullName()
        : isLoading               ? tr("Job %1").arg(m_id->text())
                                  : tr("New job");
    setWindowTitle(hasUnsavedWork() ? name + u" •"_s : name);
    m_tabs->setEnabled(!isLoading);
    m_startsAtOnce->setVisible(!m_id);
    const bool mayEdit = !m_stored || m_context.connection.session().rights.allows(Role::Editor, m_stored->spec.group);
    m_form->setEnabled(mayEdit);
    m_code->setReadOnly(!mayEdit);

    QString refusal = m_context.connection.refusal(Role::Editor, m_stored ? m_stored->spec.group : QString());
    if (refusal.isEmpty() && m_theirs)
        refusal = tr("Decide first whose changes to keep.");
    for (QAction *each : {m_save, m_saveAndRun}) {
        allow(each, refusal);
        each->setEnabled(each->isEnabled() && !m_isSaving && !isLoading);
    }
}

void JobEditor::takeStored(const Job &stored)
{
    if (m_isSaving || (m_stored && stored.version <= m_stored->version))
        return;
    const bool isFirst = !m_stored;
    if (!isFirst && stored.spec != m_stored->spec && hasUnsavedWork() && stored.spec != draft()) {
        showConflict(stored);
        return;
    }
    if (isFirst || stored.spec != m_stored->spec) {
        showSpec(stored.spec);
        m_start = draft();
    }
    m_stored = stored;
    m_theirs.reset();
    m_tabs->setTabVisible(ConflictTab, false);
    m_banner->hide();
    m_versions->setJob(stored);
    m_form->setStored(stored);
    updateState();
    if (isFirst && isVisible())
        showPart(m_wantedPart);
}

void JobEditor::takeFailure(const Error &error)
{
    if (!m_id)
        return;
    if (!m_stored) {
        m_banner->sayFailed(TR("Cannot load the job"), error, [this] { m_request.reload(); });
    } else if (error.code == ErrorCode::NotFound) {
        m_id.reset();
        m_stored.reset();
        m_theirs.reset();
        m_tabs->setTabVisible(ConflictTab, false);
        m_banner->say(Tone::Doubtful,
                      TR("Someone has deleted this job, or moved it out of your sight. Saving creates it anew."));
        updateState();
    }
}

void JobEditor::showConflict(const Job &theirs)
{
    m_theirs = theirs;
    m_conflict->compare({TR("When you began"), {toJson(m_stored->spec)}},
                        {TR("As saved by someone else"), {toJson(theirs.spec)}});
    m_tabs->setTabVisible(ConflictTab, true);
    m_banner->say(Tone::Doubtful,
                  TR("Someone else has changed this job while you were editing it. Where you both changed a field or "
                     "the script, yours would replace theirs."),
                  {{"showTheirs", TR("Show their changes"), [this] { m_tabs->setCurrentIndex(ConflictTab); }},
                   {"keepMine", TR("Add mine to theirs"),
                    [this] {
                        if (const std::optional<JobSpec> mine = readableDraft())
                            resolveConflict(mergeEdits(m_start, *mine, m_theirs->spec));
                    }},
                   {"takeTheirs", TR("Discard mine"), [this] { resolveConflict(m_theirs->spec); }}});
    m_banner->forbidClosing();
    updateState();
}

void JobEditor::resolveConflict(const JobSpec &spec)
{
    m_stored = std::exchange(m_theirs, {});
    m_start = m_stored->spec;
    showSpec(spec);
    m_versions->setJob(*m_stored);
    m_banner->hide();
    if (m_tabs->currentIndex() == ConflictTab)
        m_tabs->setCurrentIndex(SettingsTab);
    m_tabs->setTabVisible(ConflictTab, false);
    m_tabs->currentWidget()->setFocus();
    updateState();
}

void JobEditor::save(Then then)
{
    // A cell that is still being edited gives up its text with the focus.
    if (const QPointer focused = focusWidget(); focused && focused->hasFocus()) {
        m_note->setFocus();
        if (focused)
            focused->setFocus();
    }
    Result<> problem;
    const JobSpec spec = draft(&problem);
    m_form->clearProblem();
    m_banner->hide();
    if (!problem) {
        showProblem(problem.error());
        return;
    }
    m_isSaving = true;
    updateState();
    ApiClient &api = m_context.connection.api();
    const auto finish = [this, then](const Result<Job> &saved) { finishSave(saved, then); };
    if (m_stored)
        api.updateJob(m_stored->id, {{spec}, m_stored->version, m_note->text()}, this, finish);
    else
        api.createJob({{spec, m_startsAtOnce->isChecked()}, m_note->text()}, this, finish);
}

void JobEditor::finishSave(const Result<Job> &saved, Then then)
{
    m_isSaving = false;
    if (saved) {
        m_id = saved->id;
        m_stored = *saved;
        m_start = saved->spec;
        m_note->clear();
        m_versions->setJob(*saved);
        m_form->setStored(*saved);
        m_context.navigator.report(tr("Save %1").arg(saved->spec.fullName()), {});
        if (then == Then::Run)
            run();
    } else {
        showProblem(saved.error());
    }
    // What has come in meanwhile was ignored.
    if (m_id)
        m_request.reload();
    updateState();
}

void JobEditor::run()
{
    m_context.connection.api().startRun(*m_id, {}, this, [this](const Result<Run> &started) {
        if (started)
            m_context.navigator.openLog(started->id);
        else
            m_banner->sayFailed(TR("It is saved, but did not start"), started.error());
    });
}

void JobEditor::showProblem(const Error &error)
{
    if (QWidget *field = m_form->showProblem(error)) {
        m_tabs->setCurrentIndex(SettingsTab);
        m_formArea->ensureWidgetVisible(field);
        field->setFocus();
        return;
    }
    if (error.subject.startsWith("script"_L1))
        m_tabs->setCurrentIndex(ScriptTab);
    m_banner->sayFailed(
        TR("It is not saved"), error,
        error.code == ErrorCode::Invalid ? std::function<void()>() : [this] { m_save->trigger(); });
}

void JobEditor::askToRestore(const JobRevision &revision)
{
    auto *question = new Question(this, tr("Restore the script of version %1?").arg(revision.number), tr("Restore"));
    question->explain(tr("It is saved as a new version, so no saved version is lost."));
    if (hasUnsavedWork())
        question->explain(tr("It replaces the script in the editor, and your other unsaved changes are saved with it."),
                          Tone::Doubtful);
    question->confirm([this, revision] {
        std::optional<JobSpec> spec = readableDraft();
        if (!spec)
            return;
        spec->script = revision.spec.script;
        spec->handler.clear();
        showSpec(*spec);
        m_note->setText(tr("Restored the script of version %1").arg(revision.number));
        showPart(EditorPart::Script);
        m_save->trigger();
    });
}

} // namespace carillon
