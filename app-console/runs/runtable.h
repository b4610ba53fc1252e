#pragma once

#include "connection/connection.h"
#include "tables/pagedmodel.h"
#include "tables/table.h"
#include "views/navigator.h"

namespace carillon {

/// Runs, newest first and kept live. While the user has selected or scrolled, new ones wait behind a badge.
class RunTable : public Table
{
    Q_OBJECT

public:
    enum ColumnIndex { State, Id, JobName, CauseWord, Due, Delay, Took, Executor, Part, Note };

    RunTable(const QString &name, const ViewContext &context);

    void setQuery(const RunQuery &query);
    void clear();
    const ListModel<Run> &model() const { return m_model; }
    bool hasMore() const { return m_model.hasMore(); }
    std::vector<Run> selectedRuns() const { return m_model.at(selectedRows()); }

    static ListModel<Run>::Columns columns(const Connection &connection);

private:
    bool isBeingRead() const;
    void fetch(const QString &cursor, int limit, const QObject *context, const Callback<Page<Run>> &done);
    void showBadge();
    void showNewRuns();

    Connection &m_connection;
    PagedModel<Run> &m_model;
    std::optional<RunQuery> m_query;
    bool m_showsQuery = false;
    bool m_wantsNewRuns = false;
    int m_newRuns = 0;
    QPushButton *m_badge;
};

} // namespace carillon
