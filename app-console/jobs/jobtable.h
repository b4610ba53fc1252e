#pragma once

#include "connection/connection.h"
#include "tables/pagedmodel.h"
#include "tables/table.h"

namespace carillon {

/// The jobs that pass a filter, sorted by the admin and kept live, each with a strip of its recent outcomes.
class JobTable : public Table
{
    Q_OBJECT

public:
    enum ColumnIndex { State, Id, Name, Title, Schedule, NextFire, LastRuns, Task, Owner, Labels };

    explicit JobTable(Connection &connection);

    /// Selects the first row once it is there.
    void setFilter(const JobFilter &filter);
    std::vector<Job> selectedJobs() const { return m_model.at(selectedRows()); }

    static StatusLook lookOfJob(const Job &job);

private:
    ListModel<Job>::Columns columns() const;
    void sortBy(int section, Qt::SortOrder order);
    void ask();
    IdSet shownJobs() const;

    Connection &m_connection;
    PagedModel<Job> &m_model;
    JobQuery m_query{.isBrief = true};
    int m_sortSection = Name;
    bool m_selectsFirstRow = false;
    QHash<JobId, std::vector<RunState>> m_recent;
    IdSet m_recentAskedFor;
    LiveValue<Page<RecentFires>> m_recentRequest;
};

} // namespace carillon
