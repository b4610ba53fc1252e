#pragma once

#pragma once

#include "views/navigator.h"
#include "views/view.h"

class QTabWidget;

namespace carillon {

/// Freezes, backfills and calendars.
class PlanningScreen : public View
{
    Q_OBJECT

public:
    explicit PlanningScreen(const ViewContext &context);

    /// A place is the name of a tab: "freezes", "backfills" or "calendars".
    void goTo(const QString &place) override;

private:
    QTabWidget *m_tabs;
};

} // namespace carillon
