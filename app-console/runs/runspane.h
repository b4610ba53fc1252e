#pragma once

#include "apiclient.h"
#include "runsmodel.h"
#include "tables/tableview.h"

#include <QLabel>

namespace carillon {

/// One job's runs, newest first.
class RunsPane : public QWidget
{
    Q_OBJECT

public:
    RunsPane(ApiClient &api, const Clock &clock);

    /// Null for none.
    void showJob(const Job *job);
    void refresh() { m_model.refresh(); }
    /// Selects the run, now or as soon as it is in the table.
    void select(RunId run);
    /// Null if there is none.
    const Run *selectedRun() const;

signals:
    void selectedRunChanged();
    void failed(const carillon::Error &error);

private:
    void selectWantedRun();
    void confirmKill();

    ApiClient &m_api;
    RunsModel m_model;
    TableView m_table;
    QLabel *m_heading;
    QAction *m_kill;
    std::optional<JobId> m_job;
    std::optional<RunId> m_wantedRun;
};

} // namespace carillon
