#include "timelineview.h"

#include "look/statuslook.h"
#include "look/words.h"
#include "widgets/controls.h"
#include "wording.h"

#include <QApplication>
#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <QTimer>
#include <QToolTip>

#include <ranges>

namespace carillon {

namespace {

int namesWidth()
{
    return 24 * gap();
}

qint64 highestCount(const std::vector<Mark> &marks)
{
    return marks.empty() ? 0 : std::ranges::max(marks, {}, &Mark::count).count;
}

} // namespace

TimelineView::TimelineView(std::function<Instant()> now) : m_now(std::move(now))
{
    named(this, "timeline", TR("Timeline"));
    setFrameShape(QFrame::NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    auto *ticker = new QTimer(this);
    connect(ticker, &QTimer::timeout, viewport(), qOverload<>(&QWidget::update));
    ticker->start(1s);
}

void TimelineView::setRange(Instant from, Instant to)
{
    m_from = from;
    m_to = to;
    viewport()->update();
}

void TimelineView::setContent(TimelineContent content)
{
    m_content = std::move(content);
    m_hasContent = true;
    m_current = std::clamp(m_current, 0, std::max(int(m_content.lanes.size()) - 1, 0));
    resizeEvent(nullptr);
    viewport()->update();
}

void TimelineView::resizeEvent(QResizeEvent *)
{
    const int shown = std::max((viewport()->height() - bandRect().bottom() - gap()) / laneHeight(), 1);
    verticalScrollBar()->setPageStep(shown);
    verticalScrollBar()->setRange(0, int(m_content.lanes.size()) + (m_content.hasMoreLanes ? 1 : 0) - shown);
}

QRect TimelineView::bandRect() const
{
    return {namesWidth(), 4 * gap(), viewport()->width() - namesWidth() - gap(), 13 * gap()};
}

int TimelineView::laneHeight() const
{
    return std::clamp((viewport()->height() - bandRect().bottom() - gap()) / std::max(int(m_content.lanes.size()), 1),
                      4 * gap(), 11 * gap());
}

QRect TimelineView::laneRect(int lane) const
{
    const QRect band = bandRect();
    return {band.left(), band.bottom() + gap() + (lane - verticalScrollBar()->value()) * laneHeight(), band.width(),
            laneHeight()};
}

std::optional<int> TimelineView::laneAt(int y) const
{
    const int top = bandRect().bottom() + gap();
    const int lane = y < top ? -1 : verticalScrollBar()->value() + (y - top) / laneHeight();
    return lane < std::ssize(m_content.lanes) ? std::optional(lane) : std::nullopt;
}

double TimelineView::xOf(Instant time) const
{
    return bandRect().left()
        + bandRect().width()
        * std::clamp(double((time - m_from).count()) / double((m_to - m_from).count()), -0.01, 1.01);
}

Instant TimelineView::timeAt(int x) const
{
    return m_from
        + (m_to - m_from) * std::clamp(x - bandRect().left(), 0, bandRect().width()) / std::max(bandRect().width(), 1);
}

const Mark *TimelineView::markAt(const QPoint &point) const
{
    const std::optional<int> lane = laneAt(point.y());
    if (!lane || point.x() < namesWidth())
        return nullptr;
    for (const Mark &mark : (*lane < 0 ? m_content.density : m_content.lanes[*lane].marks) | std::views::reverse) {
        const double slack = xOf(mark.to) - xOf(mark.from) < 3 ? 2 : 0;
        if (point.x() >= xOf(mark.from) - slack && point.x() <= xOf(mark.to) + slack)
            return &mark;
    }
    return nullptr;
}

void TimelineView::paintEvent(QPaintEvent *)
{
    QPainter painter(viewport());
    const QRect band = bandRect();
    paintLanes(painter);
    paintAxis(painter);
    painter.setPen(colourOf(Tone::Muted));
    painter.drawText(
        QRect(3 * gap() / 2, band.top(), namesWidth() - 2 * gap(), band.height()), Qt::AlignBottom | Qt::TextWordWrap,
        !m_hasContent ? QString()
            : m_content.density.empty()
            ? tr("No fires in this time")
            : tr("Up to %Ln fire(s) in %1", nullptr, int(std::min<qint64>(highestCount(m_content.density), INT_MAX)))
                  .arg(Wording::span(m_content.density.front().to - m_content.density.front().from)));
    painter.fillRect(0, band.bottom() + gap() - 1, viewport()->width(), 1, lineColour());
    painter.setClipRect(band.left(), 0, band.width(), viewport()->height());
    paintMarks(painter, m_content.density, band);
    for (int lane = verticalScrollBar()->value();
         lane < std::ssize(m_content.lanes) && laneRect(lane).top() < viewport()->height(); ++lane)
        paintMarks(painter, m_content.lanes[lane].marks, laneRect(lane).adjusted(0, gap() * 3 / 4, 0, -gap() * 3 / 4));

    if (m_content.incompleteBefore) {
        const QRect missing(QPoint(band.left(), band.bottom() + gap()),
                            QPoint(int(xOf(*m_content.incompleteBefore)), viewport()->height()));
        painter.fillRect(missing, QBrush(lineColour(), Qt::BDiagPattern));
        painter.drawText(missing, Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Too many runs to draw. Zoom in to see these."));
    }
    painter.fillRect(QRectF(xOf(m_now()) - 1, band.top() - gap() / 2.0, 2, viewport()->height()),
                     colourOf(Tone::Accent));
    if (m_drag) {
        QColor veil = colourOf(Tone::Accent);
        veil.setAlpha(40);
        painter.fillRect(QRect(QPoint(m_drag->first, 0), QPoint(m_drag->second, viewport()->height())).normalized(),
                         veil);
    }
}

void TimelineView::paintLanes(QPainter &painter) const
{
    const auto labelRect = [this](int lane, int width) {
        return QRect(3 * gap() / 2, laneRect(lane).top(), width, laneHeight());
    };
    for (int lane = verticalScrollBar()->value();
         lane < std::ssize(m_content.lanes) && laneRect(lane).top() < viewport()->height(); ++lane) {
        const QBrush fill = lane == m_current && hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)
            ? palette().highlight()
            : lane % 2 == 1 ? palette().alternateBase()
                            : palette().base();
        painter.fillRect(0, laneRect(lane).top(), viewport()->width(), laneHeight(), fill);
        const QRect label = labelRect(lane, namesWidth() - 2 * gap());
        painter.setPen(colourOf(Tone::Plain));
        painter.drawText(label, Qt::AlignVCenter | Qt::TextSingleLine,
                         fontMetrics().elidedText(m_content.lanes[lane].name, Qt::ElideRight, label.width()));
    }
    painter.setPen(colourOf(Tone::Muted));
    if (m_content.hasMoreLanes)
        painter.drawText(labelRect(int(m_content.lanes.size()), viewport()->width()), Qt::AlignVCenter,
                         tr("The group has more jobs. The agenda lists all."));
}

void TimelineView::paintAxis(QPainter &painter) const
{
    constexpr std::array<Duration, 12> spacings{1min, 2min, 5min, 15min, 30min, 1h, 2h, 3h, 6h, 12h, 24h, 7 * 24h};
    const int labelsThatFit = std::max(bandRect().width() / (9 * gap()), 1);
    const Duration spacing = *std::find_if(spacings.begin(), spacings.end() - 1,
                                           [&](Duration each) { return each * labelsThatFit >= m_to - m_from; });
    // From each day's own start, so that a change of the clocks does not shift the labels of later days.
    for (QDate day = toLocalTime(m_from).date(); toInstant(day.startOfDay()) <= m_to;
         day = day.addDays(std::max<qint64>(spacing / 24h, 1))) {
        for (Duration since{}; since < 24h; since += spacing) {
            const QDateTime local(day, QTime::fromMSecsSinceStartOfDay(int(since.count())));
            if (!local.isValid() || toInstant(local) < m_from || toInstant(local) > m_to)
                continue;
            const int x = int(xOf(toInstant(local)));
            painter.fillRect(x, bandRect().top(), 1, viewport()->height(),
                             tintOf(Tone::Muted, since == 0ms ? 0.4 : 0.14));
            painter.setPen(colourOf(since == 0ms ? Tone::Plain : Tone::Muted));
            if (x + 3 * gap() < viewport()->width())
                painter.drawText(QRect(x - 6 * gap(), 0, 12 * gap(), 7 * gap() / 2), Qt::AlignCenter,
                                 QLocale().toString(local, since == 0ms ? tr("MMM d") : u"HH:mm"_s));
        }
    }
}

void TimelineView::paintMarks(QPainter &painter, const std::vector<Mark> &marks, const QRect &area) const
{
    const auto highest = double(highestCount(marks));
    for (const Mark &mark : marks) {
        const Tone tone = lookOf(mark.state).tone;
        const bool isSum = !mark.run && mark.to > mark.from;
        // Single runs that went wrong are taller, and coming ones shorter, so that colour is not needed to see it.
        const double share = isSum ? double(mark.count) / highest : !mark.run ? 0.45 : tone == Tone::Good ? 0.7 : 1;
        const double height = std::max(std::round(share * area.height()), 3.0);
        const double left = std::round(xOf(mark.from));
        const double width = std::max(std::round(xOf(mark.to)) - left - (isSum ? 1 : 0), 2.0);
        const QRectF bar(left, area.bottom() + 1 - height, width, height);
        const Tone main = !isSum ? tone : mark.coming == mark.count ? Tone::Muted : Tone::Good;
        painter.fillRect(bar, tintOf(main, main == Tone::Good || main == Tone::Muted ? 0.6 : 0.95));
        if (mark.troubled > 0)
            painter.fillRect(
                QRectF(bar.topLeft(),
                       QSizeF(width, std::max(std::round(height * double(mark.troubled) / double(mark.count)), 2.0))),
                tintOf(tone, 0.95));
    }
}

QString TimelineView::describe(const Mark &mark) const
{
    const QString start = Words::time(mark.from, m_now());
    if (mark.run)
        return tr("%1: run %2, %3").arg(start, mark.run->text(), Words::of(mark.state));
    const QString fires = tr("%1: %Ln fire(s)", nullptr, int(std::min<qint64>(mark.count, INT_MAX))).arg(start);
    return mark.state == RunState::Pending || mark.state == RunState::Succeeded
        ? fires
        : tr("%1; among them: %2").arg(fires, Words::of(mark.state));
}

QString TimelineView::description() const
{
    if (m_content.lanes.empty())
        return m_hasContent ? tr("No fires in this time") : QString();
    QStringList lines{m_content.lanes[m_current].name};
    for (const Mark &mark : m_content.lanes[m_current].marks | std::views::take(200))
        lines.append(describe(mark));
    return lines.join(u'\n');
}

bool TimelineView::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const Mark *mark = markAt(help->pos());
    QToolTip::showText(help->globalPos(), mark ? plainToolTip(describe(*mark)) : QString(), viewport());
    return true;
}

void TimelineView::keyPressEvent(QKeyEvent *event)
{
    const Duration quarter = (m_to - m_from) / 4;
    const int key = event->key();
    window()->setAttribute(Qt::WA_KeyboardFocusChange);
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        const Duration shift = key == Qt::Key_Left ? -quarter : quarter;
        emit rangePicked(m_from + shift, m_to + shift);
    } else if (m_content.lanes.empty()) {
        event->ignore();
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        m_current = std::clamp(m_current + (key == Qt::Key_Up ? -1 : 1), 0, int(m_content.lanes.size()) - 1);
        verticalScrollBar()->setValue(
            std::clamp(verticalScrollBar()->value(), m_current - verticalScrollBar()->pageStep() + 1, m_current));
        viewport()->update();
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        emit lanePicked(Lane(m_content.lanes[m_current]));
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

void TimelineView::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton)
        m_drag = {event->pos().x(), event->pos().x()};
}

void TimelineView::mouseMoveEvent(QMouseEvent *event)
{
    if (m_drag) {
        m_drag->second = event->pos().x();
        viewport()->update();
    }
}

void TimelineView::mouseReleaseEvent(QMouseEvent *event)
{
    if (!m_drag)
        return;
    const auto [left, right] = std::minmax({std::exchange(m_drag, {})->first, event->pos().x()});
    const int lane = laneAt(event->pos().y()).value_or(-1);
    viewport()->update();
    if (right - left > QApplication::startDragDistance())
        emit rangePicked(timeAt(left), timeAt(right));
    else if (const Mark *mark = markAt(event->pos()))
        emit markPicked(lane < 0 ? Lane() : Lane{m_content.lanes[lane].name, m_content.lanes[lane].job}, Mark(*mark));
    else if (lane >= 0 && left < namesWidth())
        emit lanePicked(Lane(m_content.lanes[lane]));
}

} // namespace carillon
