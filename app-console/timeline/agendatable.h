#pragma once

#include "connection/connection.h"
#include "tables/pagedmodel.h"
#include "tables/table.h"
#include "views/navigator.h"

namespace carillon {

/// The jobs that will fire, soonest first.
class AgendaTable : public Table
{
    Q_OBJECT

public:
    enum ColumnIndex { Time, Name, Distance, Schedule };

    AgendaTable(const QString &name, const ViewContext &context);

    /// Empty for all.
    void setGroup(const QString &group);

private:
    Connection &m_connection;
    PagedModel<Job> &m_model;
};

} // namespace carillon
