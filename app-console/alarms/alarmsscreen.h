#pragma once

#include "views/navigator.h"
#include "views/view.h"

class QTabWidget;

namespace carillon {

/// Alarms, the channels that they go to, and silences.
class AlarmsScreen : public View
{
    Q_OBJECT

public:
    explicit AlarmsScreen(const ViewContext &context);

    /// A place is the name of a tab: "channels" or "silences".
    void goTo(const QString &place) override;

private:
    QTabWidget *m_tabs;
};

} // namespace carillon
