#pragma once

#include "views/navigator.h"

#include <QAction>

namespace carillon {

class FilterBox;
class RunTable;

class RunsScreen : public View
{
    Q_OBJECT

public:
    explicit RunsScreen(const ViewContext &context);

    Selection selection() const override;
    QString place() const override;
    void goTo(const QString &place) override;
    void beginSearch() override;

private:
    Result<> applyFilter(const QString &text);
    void askForDates();

    ViewContext m_context;
    RunTable *m_table;
    FilterBox *m_filter;
    QAction *m_clearFilter;
    bool m_selectsFirstRow = false;
};

} // namespace carillon
