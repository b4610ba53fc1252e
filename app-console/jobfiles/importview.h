#pragma once

#include "connection/connection.h"
#include "diff/diffview.h"
#include "jobfile.h"
#include "tables/listmodel.h"
#include "tables/table.h"
#include "views/navigator.h"

namespace carillon {

/// What a job file would change, to be looked through before it is applied. What is applied is what was shown.
class ImportView : public View
{
    Q_OBJECT

public:
    ImportView(const ViewContext &context, const QString &path, const JobFile::Reader &reader);

private:
    void read();
    void preview();
    void apply();
    void showState();
    void fail(const Text &what, const Error &error);

    ViewContext m_context;
    QString m_path;
    JobFile::Reader m_reader;
    std::optional<JobFile> m_file;
    std::optional<ApplyPreview> m_preview;
    std::unique_ptr<QObject> m_work;
    Banner *m_banner = new Banner("importBanner");
    Label *m_summary = heading()->eliding();
    QLineEdit *m_note;
    QAction *m_apply;
    QCheckBox *m_prunes;
    Table *m_table;
    ListModel<PlannedChange> &m_model;
    DiffView *m_diff = new DiffView("importDiff");
};

} // namespace carillon
