#pragma once

#include "alarm.h"
#include "tables/pagedmodel.h"
#include "views/navigator.h"

#include <QWidget>

class QComboBox;

namespace carillon {

class Table;

/// Each alarm, and what became of it on its way to each channel. Enter goes to its run, job or executor.
class AlarmsPane : public QWidget
{
    Q_OBJECT

public:
    explicit AlarmsPane(const ViewContext &context);

private:
    ListModel<Alarm>::Columns columns() const;
    void applyFilter();
    void goToSubject(const AlarmEvent &event);

    ViewContext m_context;
    Table *m_table;
    PagedModel<Alarm> &m_model;
    QComboBox *m_state;
};

} // namespace carillon
