#pragma once

#include "apiclient.h"
#include "jobsmodel.h"
#include "tables/tableview.h"

#include <QLineEdit>

namespace carillon {

/// The jobs table, with its filter and what can be done to a job.
class JobsPane : public QWidget
{
    Q_OBJECT

public:
    JobsPane(ApiClient &api, const Clock &clock);

    void refresh() { m_model.refresh(); }
    /// Null if there is none.
    const Job *selectedJob() const;

signals:
    void selectedJobChanged();
    void runStarted(const carillon::Run &run);
    void failed(const carillon::Error &error);

private:
    void applyFilter();
    void updateActions();
    void runOnce();
    void toggle();

    ApiClient &m_api;
    JobsModel m_model;
    TableView m_table;
    QLineEdit *m_filter;
    QAction *m_run;
    QAction *m_toggle;
};

} // namespace carillon
