#pragma once

#include "lanes.h"
#include "widgets/paintedview.h"

#include <QAbstractScrollArea>

namespace carillon {

/// Lanes of marks along a time axis, beneath a band that shows how many fires fall together.
class TimelineView : public QAbstractScrollArea, public PaintedView
{
    Q_OBJECT

public:
    explicit TimelineView(std::function<Instant()> now);

    void setRange(Instant from, Instant to);
    void setContent(TimelineContent content);
    QString description() const override;

signals:
    void rangePicked(carillon::Instant from, carillon::Instant to);
    void lanePicked(const carillon::Lane &lane);
    /// The lane has no name if the mark is in the band.
    void markPicked(const carillon::Lane &lane, const carillon::Mark &mark);

protected:
    bool viewportEvent(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    QRect bandRect() const;
    int laneHeight() const;
    QRect laneRect(int lane) const;
    /// -1 for the band.
    std::optional<int> laneAt(int y) const;
    const Mark *markAt(const QPoint &point) const;
    double xOf(Instant time) const;
    Instant timeAt(int x) const;
    QString describe(const Mark &mark) const;

    void paintAxis(QPainter &painter) const;
    void paintMarks(QPainter &painter, const std::vector<Mark> &marks, const QRect &area) const;
    void paintLanes(QPainter &painter) const;

    std::function<Instant()> m_now;
    Instant m_from;
    Instant m_to = Instant(1h);
    TimelineContent m_content;
    bool m_hasContent = false;
    int m_current = 0;
    std::optional<std::pair<int, int>> m_drag;
};

} // namespace carillon
