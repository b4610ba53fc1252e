#pragma once

#pragma once

#include "connection/connection.h"
#include "tables/listmodel.h"
#include "views/navigator.h"

namespace carillon {

class Table;

class BackfillsPane : public QWidget
{
    Q_OBJECT

public:
    explicit BackfillsPane(const ViewContext &context);

private:
    ListModel<Backfill>::Columns columns() const;
    const Backfill *selected() const;
    QString refusalToCancel() const;

    ViewContext m_context;
    Table *m_table;
    ListModel<Backfill> &m_model;
    LiveValue<Page<Backfill>> m_request;
};

} // namespace carillon
