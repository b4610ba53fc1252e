#pragma once

#include "connection/connection.h"
#include "diff/diffview.h"
#include "tables/pagedmodel.h"
#include "tables/table.h"
#include "views/navigator.h"

namespace carillon {

/// Audit entries, newest first, beside what the selected one changed. Enter goes to its object.
class AuditView : public QWidget
{
    Q_OBJECT

public:
    AuditView(const QString &name, const ViewContext &context, Qt::Orientation orientation = Qt::Horizontal);

    void setQuery(const AuditQuery &query);
    void clear();
    Table &table() const { return *m_table; }

private:
    ListModel<AuditEntry>::Columns columns() const;
    void goToObject(const AuditEntry &entry);

    ViewContext m_context;
    Table *m_table;
    PagedModel<AuditEntry> &m_model;
    DiffView *m_diff;
};

} // namespace carillon
