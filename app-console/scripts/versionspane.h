#pragma once

#include "connection/connection.h"
#include "diff/diffview.h"
#include "tables/pagedmodel.h"
#include "tables/table.h"

namespace carillon {

/// A job's saved versions. One that is selected is compared with the draft, and two with each other.
class VersionsPane : public QWidget
{
    Q_OBJECT

public:
    /// `draft` gives the job as it stands in the editor.
    VersionsPane(Connection &connection, std::function<JobSpec()> draft);

    void setJob(const Job &job);

signals:
    void restoreRequested(const carillon::JobRevision &revision);

private:
    void compare();

    Connection &m_connection;
    std::function<JobSpec()> m_draft;
    std::optional<Job> m_job;
    Table *m_table;
    PagedModel<JobRevision> &m_model;
    DiffView *m_diff = new DiffView("versionDiff");
    QAction *m_restore;
};

} // namespace carillon
