#pragma once

#include "jobqueries.h"
#include "views/navigator.h"

#include <QAction>

namespace carillon {

class FilterBox;
class JobDetails;
class JobFacets;
class JobTable;

class JobsScreen : public View
{
    Q_OBJECT

public:
    explicit JobsScreen(const ViewContext &context);

    Selection selection() const override;
    QString place() const override;
    void goTo(const QString &place) override;
    void beginSearch() override;
    QWidget *sidebar() const override;

private:
    Result<> applyFilter(const QString &text);

    ViewContext m_context;
    JobFilter m_jobFilter;
    qint64 m_count = 0;
    JobTable *m_table;
    JobDetails *m_details;
    JobFacets *m_facets;
    FilterBox *m_filter;
    QAction *m_clearFilter;
    QAction *m_saveFilter;
};

} // namespace carillon
