#pragma once

#include "logsearch.h"
#include "look/theme.h"
#include "widgets/paintedview.h"

#include <QAbstractScrollArea>
#include <QCache>

#include <set>

namespace carillon {

/// Paints the lines of a log that are in view, and no others. It follows the end until the user scrolls up.
class LogView : public QAbstractScrollArea, public PaintedView
{
    Q_OBJECT

public:
    LogView(const LogCache &cache, const LogSearch &search);

    /// The cache has grown, at either end.
    void noteGrowth();
    bool isFollowing() const { return m_follows; }
    void setFollowing(bool follows);
    /// Since it stopped following.
    qint64 newLines() const { return m_follows ? 0 : m_cache.endLine() - m_endWhenLeft; }

    LogEncoding encoding() const { return m_encoding; }
    void setEncoding(LogEncoding encoding);
    void setWrapping(bool wraps);
    void zoom(int steps);
    void setPlaceholder(const QString &text);

    qint64 currentLine() const { return m_cursor ? m_cursor->line : m_top; }
    bool hasCurrentLine() const { return m_cursor.has_value(); }
    void goToLine(qint64 line);
    const std::set<qint64> &bookmarks() const { return m_bookmarks; }
    void toggleBookmark();
    /// Or the current line. Refused if it is more than a clipboard should hold.
    Result<QString> selectedText() const;

    QString description() const override;

signals:
    void followingChanged();
    /// The user has scrolled to the first line that is here.
    void reachedTop();

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;

private:
    struct Position
    {
        qint64 line = 0;
        int column = 0;

        auto operator<=>(const Position &) const = default;
    };

    QTextLayout &layoutOf(qint64 line) const;
    int heightOfARow() const { return fontMetrics().height() + 2; }
    int heightOf(qint64 line) const;
    int gutterWidth() const;
    /// The top line when this one is the last in view.
    qint64 topFor(qint64 bottom) const;
    Position positionAt(const QPoint &point) const;
    std::optional<Tone> markOf(double from, double to) const;
    void paintLine(QPainter &painter, qint64 line, int y);
    void scrollTo(qint64 top);
    void moveCursor(Position position, bool keepsAnchor);
    void relayOut();
    void updateScrollBar();

    const LogCache &m_cache;
    const LogSearch &m_search;
    LogEncoding m_encoding = LogEncoding::Utf8;
    bool m_wraps = false;
    bool m_follows = true;
    qint64 m_top = 0;
    qint64 m_endWhenLeft = 0;
    qint64 m_firstLaidOut = 0;
    qint64 m_lastLaidOut = 0;
    std::optional<Position> m_cursor;
    Position m_anchor;
    std::set<qint64> m_bookmarks;
    QString m_placeholder;
    mutable QCache<qint64, QTextLayout> m_layouts{400};
};

} // namespace carillon
