#pragma once

#pragma once

#include "calendar.h"
#include "tables/listmodel.h"
#include "views/navigator.h"

namespace carillon {

class Table;

class CalendarsPane : public QWidget
{
    Q_OBJECT

public:
    explicit CalendarsPane(const ViewContext &context);

private:
    ListModel<Calendar>::Columns columns() const;
    void askToDelete();

    ViewContext m_context;
    Table *m_table;
    ListModel<Calendar> &m_model;
};

} // namespace carillon
