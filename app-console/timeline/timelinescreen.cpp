#include "timelinescreen.h"

#include "agendatable.h"
#include "executors/groupbox.h"
#include "filters/filtergrammar.h"
#include "timelinefetch.h"
#include "timelineview.h"

#include <QStackedWidget>

namespace carillon {

namespace {

constexpr std::array<Duration, 4> spans{1h, 6h, 24h, 7 * 24h};
constexpr Duration shortestSpan = 4min;
constexpr Duration longestSpan = 90 * 24h;

} // namespace

TimelineScreen::TimelineScreen(const ViewContext &context)
    : m_context(context)
    , m_group(new GroupBox("timelineGroup", context.connection, Role::Viewer, TR("All groups")))
    , m_span(named(comboBox({TR("One hour"), TR("Six hours"), TR("One day"), TR("One week")}), "span", TR("Period")))
    , m_view(new TimelineView([&connection = context.connection] { return connection.now(); }))
    , m_agenda(new AgendaTable("agenda", context))
    , m_stepBack(action(this, {"zoomBack", TR("Step back"), Symbol::Back, Qt::Key_Backspace}, [this] { stepBack(); }))
    , m_request(
          m_view,
          [this](const QObject *guard, const Callback<TimelineContent> &done) {
              Connection &connection = m_context.connection;
              const auto [from, to] = range();
              const Group *only = connection.group(m_group->group());
              m_view->setRange(from, to);
              fetchTimeline(connection.api(),
                            {stepsOver(from, to), connection.groups(), only ? std::optional(*only) : std::nullopt,
                             connection.now(), connection.calendars()},
                            guard, done);
          },
          [this](TimelineContent content) {
              m_banner->hide();
              m_view->setContent(std::move(content));
          },
          3s)
{
    m_span->setCurrentIndex(2);
    auto *stack = new QStackedWidget;
    stack->addWidget(m_view);
    stack->addWidget(m_agenda);
    QAction *asAgenda = checkable(action(this, {"asAgenda", TR("Agenda"), Symbol::Jobs}, [] {}));
    QAction *zoomIn =
        terse(action(this, {"timelineZoomIn", TR("Zoom in"), Symbol::Add, Qt::Key_Plus}, [this] { zoomBy(0.5); }));
    QAction *zoomOut =
        terse(action(this, {"timelineZoomOut", TR("Zoom out"), Symbol::Minus, Qt::Key_Minus}, [this] { zoomBy(2); }));
    QAction *showRuns = action(this, {"timelineRuns", TR("Show these runs"), Symbol::Runs}, [this] {
        const auto [from, to] = range();
        m_context.navigator.showScreen(Screen::Runs,
                                       withDueTimes(withTerm({}, {"group", m_group->group()}),
                                                    std::chrono::floor<std::chrono::minutes>(from),
                                                    std::chrono::ceil<std::chrono::minutes>(to)));
    });
    Label *hint = (new Label(TR("Drag to zoom. Click a name to open it."), Tone::Muted))->eliding();
    setLayout(flush(column({padded(row({m_group, m_span, toolBar({zoomIn, zoomOut, m_stepBack, nullptr, showRuns}),
                                        grow(hint), toolButton(asAgenda)}),
                                   0.75),
                            rule(), m_banner, grow(stack)})));
    setFocusProxy(m_view);

    connect(asAgenda, &QAction::toggled, this, [this, stack, hint](bool isAgenda) {
        stack->setCurrentIndex(isAgenda ? 1 : 0);
        hint->setEnabled(!isAgenda);
        setFocusProxy(stack->currentWidget());
    });
    connect(m_group, &GroupBox::groupChanged, this, [this] {
        m_agenda->setGroup(m_group->group());
        m_request.reload();
    });
    connect(m_span, &QComboBox::activated, this, [this] {
        m_zooms.clear();
        showRange();
    });
    connect(m_view, &TimelineView::rangePicked, this, &TimelineScreen::zoomTo);
    connect(m_view, &TimelineView::markPicked, this, &TimelineScreen::openMark);
    connect(m_view, &TimelineView::lanePicked, this, [this](const Lane &lane) {
        if (lane.job)
            m_context.navigator.showJob(*lane.job);
        else
            m_context.navigator.showScreen(Screen::Timeline, lane.name);
    });
    connect(&m_request, &LiveRequest::failed, this, [this](const Error &error) {
        if (!error.provesUnsent() || m_request.isUnanswered())
            m_banner->sayFailed(TR("Cannot load the timeline"), error, [this] { m_request.reload(); });
    });
    connect(&context.connection, &Connection::groupsChanged, &m_request, &LiveRequest::refresh);
    context.connection.keepLive(m_request, touchesJobsOrRuns);
    connect(&context.connection, &Connection::calendarsChanged, &m_request, &LiveRequest::refresh);
    showRange();
}

TimelineScreen::Range TimelineScreen::range() const
{
    const Duration span = spans[m_span->currentIndex()];
    const Instant now = m_context.connection.now();
    return m_zooms.empty() ? Range(now - span * 2 / 5, now + span * 3 / 5) : m_zooms.back();
}

void TimelineScreen::zoomTo(Instant from, Instant to)
{
    const Instant middle = from + (to - from) / 2;
    const Duration half = std::clamp(to - from, shortestSpan, longestSpan) / 2;
    m_zooms.emplace_back(middle - half, middle + half);
    showRange();
}

void TimelineScreen::zoomBy(double factor)
{
    const auto [from, to] = range();
    const auto growth = std::chrono::round<Duration>((to - from) * (factor - 1) / 2);
    zoomTo(from - growth, to + growth);
}

void TimelineScreen::stepBack()
{
    m_zooms.pop_back();
    showRange();
}

void TimelineScreen::showRange()
{
    m_stepBack->setEnabled(!m_zooms.empty());
    m_view->setRange(range().first, range().second);
    m_request.reload();
}

void TimelineScreen::openMark(const Lane &lane, const Mark &mark)
{
    if (mark.run)
        m_context.navigator.showRun(*mark.run);
    else if (lane.job)
        m_context.navigator.showJob(*lane.job);
    else if (mark.from > m_context.connection.now())
        zoomTo(mark.from - 2 * (mark.to - mark.from), mark.to + 2 * (mark.to - mark.from));
    else
        m_context.navigator.showScreen(
            Screen::Runs,
            withDueTimes(withTerm({}, {"group", lane.name.isEmpty() ? m_group->group() : lane.name}), mark.from,
                         mark.to));
}

QString TimelineScreen::place() const
{
    return m_group->group();
}

void TimelineScreen::goTo(const QString &place)
{
    m_group->setGroup(place);
}

} // namespace carillon
