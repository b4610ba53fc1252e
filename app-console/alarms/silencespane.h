#pragma once

#include "alarm.h"
#include "connection/livevalue.h"
#include "queries.h"
#include "tables/listmodel.h"
#include "views/navigator.h"

#include <QWidget>

namespace carillon {

class Table;

class SilencesPane : public QWidget
{
    Q_OBJECT

public:
    explicit SilencesPane(const ViewContext &context);

private:
    ListModel<Silence>::Columns columns() const;
    QString refusalToEnd() const;
    void endSelected();

    ViewContext m_context;
    Table *m_table;
    ListModel<Silence> &m_model;
    LiveValue<Page<Silence>> m_request;
};

} // namespace carillon
