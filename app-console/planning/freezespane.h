#pragma once

#pragma once

#include "connection/connection.h"
#include "tables/listmodel.h"
#include "views/navigator.h"

namespace carillon {

class Table;

class FreezesPane : public QWidget
{
    Q_OBJECT

public:
    explicit FreezesPane(const ViewContext &context);

private:
    ListModel<FreezeStatus>::Columns columns() const;
    QString refusalToThaw() const;
    void askToThaw();

    ViewContext m_context;
    Table *m_table;
    ListModel<FreezeStatus> &m_model;
    LiveValue<Page<FreezeStatus>> m_request;
};

} // namespace carillon
