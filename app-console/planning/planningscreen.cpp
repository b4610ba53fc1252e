#include "planningscreen.h"

#include "backfillspane.h"
#include "calendarspane.h"
#include "freezespane.h"
#include "widgets/controls.h"

namespace carillon {

PlanningScreen::PlanningScreen(const ViewContext &context)
    : m_tabs(tabs("planningTabs",
                  {{TR("Freezes"), new FreezesPane(context)},
                   {TR("Backfills"), new BackfillsPane(context)},
                   {TR("Calendars"), new CalendarsPane(context)}}))
{
    setLayout(column({m_tabs}));
    setFocusProxy(m_tabs->currentWidget());
    connect(m_tabs, &QTabWidget::currentChanged, this, [this] { setFocusProxy(m_tabs->currentWidget()); });
}

void PlanningScreen::goTo(const QString &place)
{
    if (const qsizetype index = QStringList{"freezes", "backfills", "calendars"}.indexOf(place); index >= 0)
        m_tabs->setCurrentIndex(int(index));
}

} // namespace carillon
