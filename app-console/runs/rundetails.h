#pragma once

#include "connection/connection.h"
#include "tables/listmodel.h"
#include "tables/table.h"
#include "views/navigator.h"
#include "widgets/facts.h"

#include <QStackedLayout>

namespace carillon {

/// One run's story in order, beside the runs that belong with it: shards, attempts, parent and children.
class RunDetails : public QWidget
{
    Q_OBJECT

public:
    explicit RunDetails(const ViewContext &context);

    /// Null if not exactly one is selected.
    void setRun(const Run *run);

private:
    void tellStory();
    QString origin(const Run &run) const;
    QString relation(const Run &other) const;
    void fetchRelated(std::vector<RunQuery> queries, std::vector<Run> found, const QObject *context,
                      const Callback<std::vector<Run>> &done);

    Connection &m_connection;
    std::optional<Run> m_run;
    Label *m_title = heading()->eliding();
    Facts *m_story = new Facts;
    Table *m_table;
    ListModel<Run> &m_related;
    QStackedLayout *m_stack = new QStackedLayout(this);
    LiveValue<std::vector<Run>> m_request;
};

} // namespace carillon
