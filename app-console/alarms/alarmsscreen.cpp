#include "alarmsscreen.h"

#include "alarmspane.h"
#include "channelspane.h"
#include "silencespane.h"
#include "widgets/controls.h"
#include "widgets/layouts.h"

#include <QBoxLayout>
#include <QTabWidget>

namespace carillon {

AlarmsScreen::AlarmsScreen(const ViewContext &context)
    : m_tabs(tabs("alarmTabs",
                  {{TR("Deliveries"), new AlarmsPane(context)},
                   {TR("Channels"), new ChannelsPane(context)},
                   {TR("Silences"), new SilencesPane(context)}}))
{
    setLayout(column({m_tabs}));
    setFocusProxy(m_tabs->currentWidget());
    connect(m_tabs, &QTabWidget::currentChanged, this, [this] { setFocusProxy(m_tabs->currentWidget()); });
}

void AlarmsScreen::goTo(const QString &place)
{
    if (!place.isEmpty())
        m_tabs->setCurrentIndex(place == "channels" ? 1 : 2);
}

} // namespace carillon
