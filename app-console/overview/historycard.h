#pragma once

#include "connection/connection.h"
#include "outcomes.h"
#include "tables/listmodel.h"
#include "views/navigator.h"
#include "widgets/controls.h"

namespace carillon {

class OutcomeCharts;
class Table;

/// The outcomes of a period that the user chooses, as charts or as the same figures in a table.
class HistoryCard : public QWidget
{
    Q_OBJECT

public:
    explicit HistoryCard(const ViewContext &context);

private:
    ListModel<OutcomeStep>::Columns columns() const;
    void choosePeriod(int index);
    void showRuns(const Period &period, RunStates states);

    ViewContext m_context;
    QComboBox *m_choice;
    Period m_custom;
    Period m_asked;
    OutcomeCharts *m_charts;
    Table *m_table;
    ListModel<OutcomeStep> &m_model;
    LiveValue<Page<RunTotal>> m_request;
};

} // namespace carillon
