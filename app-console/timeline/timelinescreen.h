#pragma once

#include "connection/connection.h"
#include "lanes.h"
#include "views/navigator.h"
#include "widgets/banner.h"

namespace carillon {

class AgendaTable;
class GroupBox;
class TimelineView;

class TimelineScreen : public View
{
    Q_OBJECT

public:
    explicit TimelineScreen(const ViewContext &context);

    /// The group
    QString place() const override;
    void goTo(const QString &place) override;

private:
    using Range = std::pair<Instant, Instant>;

    /// Until the user zooms, it moves along with the present.
    Range range() const;
    void zoomTo(Instant from, Instant to);
    void zoomBy(double factor);
    void stepBack();
    void showRange();
    void openMark(const Lane &lane, const Mark &mark);

    ViewContext m_context;
    GroupBox *m_group;
    QComboBox *m_span;
    TimelineView *m_view;
    AgendaTable *m_agenda;
    Banner *m_banner = new Banner("timelineBanner");
    QAction *m_stepBack;
    std::vector<Range> m_zooms;
    LiveValue<TimelineContent> m_request;
};

} // namespace carillon
