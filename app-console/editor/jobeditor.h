#pragma once

#include "connection/connection.h"
#include "views/navigator.h"
#include "widgets/banner.h"

namespace carillon {

class CodeEdit;
class DiffView;
class JobForm;
class ReplaceBar;
class VersionsPane;

/// Edits one job: its settings, its script and its versions. Someone else's edit is shown, and never overwritten
/// unseen.
class JobEditor : public View
{
    Q_OBJECT

public:
    JobEditor(const ViewContext &context, JobId job);
    /// For a job that does not exist yet.
    JobEditor(const ViewContext &context, const JobSpec &start);

    std::optional<JobId> job() const { return m_id; }
    void showPart(EditorPart part);

    void beginSearch() override;
    bool hasUnsavedWork() const override;

private:
    enum class Then { Stay, Run };

    explicit JobEditor(const ViewContext &context);
    void makeActions();

    /// As far as it can be read. `problem` gets the first thing that is wrong with it.
    JobSpec draft(Result<> *problem = nullptr) const;
    /// None, with the field marked, if what is typed there would be lost in a draft.
    std::optional<JobSpec> readableDraft();
    void showSpec(const JobSpec &spec);
    void takeLanguage();
    void updateState();

    void takeStored(const Job &stored);
    void takeFailure(const Error &error);
    void showConflict(const Job &theirs);
    void resolveConflict(const JobSpec &spec);

    void save(Then then);
    void finishSave(const Result<Job> &saved, Then then);
    void run();
    void showProblem(const Error &error);
    void askToRestore(const JobRevision &revision);

    ViewContext m_context;
    std::optional<JobId> m_id;
    std::optional<Job> m_stored; ///< What the draft builds on.
    JobSpec m_start;             ///< The draft before any edit.
    std::optional<Job> m_theirs;
    bool m_isSaving = false;
    EditorPart m_wantedPart = EditorPart::Settings;

    Banner *m_banner = new Banner("editorBanner");
    JobForm *m_form;
    QScrollArea *m_formArea;
    CodeEdit *m_code;
    ReplaceBar *m_replaceBar;
    VersionsPane *m_versions;
    DiffView *m_conflict;
    QTabWidget *m_tabs;
    QLineEdit *m_note;
    QCheckBox *m_startsAtOnce;
    QAction *m_save = nullptr;
    QAction *m_saveAndRun = nullptr;
    QTimer m_editPause;
    LiveValue<Job> m_request;
};

} // namespace carillon
