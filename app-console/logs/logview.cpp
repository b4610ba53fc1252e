#include "logview.h"

#include "markedscrollbar.h"
#include "widgets/controls.h"

#include <QKeyEvent>
#include <QPainter>

namespace carillon {

namespace {

constexpr int endOfLine = std::numeric_limits<int>::max();
constexpr qint64 largestCopy = qint64(1) << 20;
constexpr qint64 mostLinesCopied = 5000;

QTextLayout::FormatRange background(qsizetype start, qsizetype length, const QColor &colour)
{
    QTextCharFormat format;
    format.setBackground(colour);
    return {int(start), int(length), format};
}

} // namespace

LogView::LogView(const LogCache &cache, const LogSearch &search) : m_cache(cache), m_search(search)
{
    setFrameShape(QFrame::NoFrame);
    setFont(fixedFont());
    setVerticalScrollBar(new MarkedScrollBar(std::bind_front(&LogView::markOf, this)));
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setCursor(Qt::IBeamCursor);
    connect(verticalScrollBar(), &QScrollBar::actionTriggered, this,
            [this] { scrollTo(m_cache.firstLine() + verticalScrollBar()->sliderPosition()); });
    connect(&search, &LogSearch::restarted, this, &LogView::relayOut);
    connect(&search, &LogSearch::advanced, verticalScrollBar(), qOverload<>(&QWidget::update));
}

void LogView::noteGrowth()
{
    // The lines at both ends may have been incomplete.
    m_layouts.remove(std::exchange(m_firstLaidOut, m_cache.firstLine()));
    m_layouts.remove(std::exchange(m_lastLaidOut, m_cache.endLine() - 1));
    if (m_wraps)
        m_layouts.clear();
    updateScrollBar();
}

void LogView::setFollowing(bool follows)
{
    if (std::exchange(m_follows, follows) == follows)
        return;
    m_endWhenLeft = m_cache.endLine();
    updateScrollBar();
    emit followingChanged();
}

void LogView::setEncoding(LogEncoding encoding)
{
    m_encoding = encoding;
    relayOut();
}

void LogView::setWrapping(bool wraps)
{
    m_wraps = wraps;
    relayOut();
}

void LogView::zoom(int steps)
{
    QFont zoomed = font();
    zoomed.setPointSizeF(std::clamp(zoomed.pointSizeF() + steps, 6.0, 32.0));
    setFont(zoomed);
}

void LogView::setPlaceholder(const QString &text)
{
    if (std::exchange(m_placeholder, text) != text)
        viewport()->update();
}

void LogView::relayOut()
{
    m_layouts.clear();
    horizontalScrollBar()->setRange(0, 0);
    updateScrollBar();
}

void LogView::updateScrollBar()
{
    if (!isVisible())
        return;
    const qint64 lastTop = topFor(m_cache.endLine() - 1);
    m_top = m_follows ? lastTop : std::clamp(m_top, m_cache.firstLine(), lastTop);
    verticalScrollBar()->setRange(0, int(std::min<qint64>(lastTop - m_cache.firstLine(), endOfLine)));
    verticalScrollBar()->setPageStep(int(std::max<qint64>(m_cache.endLine() - lastTop - 1, 1)));
    verticalScrollBar()->setValue(int(std::min<qint64>(m_top - m_cache.firstLine(), endOfLine)));
    viewport()->update();
}

void LogView::scrollTo(qint64 top)
{
    m_top = top;
    setFollowing(top >= topFor(m_cache.endLine() - 1));
    updateScrollBar();
    if (m_top == m_cache.firstLine())
        emit reachedTop();
}

qint64 LogView::topFor(qint64 bottom) const
{
    qint64 top = bottom + 1;
    for (int used = gap() / 2; top > m_cache.firstLine() && (used += heightOf(top - 1)) <= viewport()->height();)
        --top;
    return std::max(std::min(top, bottom), m_cache.firstLine());
}

QTextLayout &LogView::layoutOf(qint64 line) const
{
    if (QTextLayout *known = m_layouts.object(line))
        return *known;
    LogLine content = LogLine::read(m_cache, line, m_encoding);
    if (!m_search.pattern().pattern().isEmpty() && m_search.pattern().isValid()) {
        for (const QRegularExpressionMatch &match : m_search.pattern().globalMatch(content.text))
            content.formats.append(
                background(match.capturedStart(), match.capturedLength(), tintOf(Tone::Doubtful, 0.35)));
    }

    auto *layout = new QTextLayout(content.text, font(), viewport());
    QTextOption option;
    option.setWrapMode(m_wraps ? QTextOption::WrapAtWordBoundaryOrAnywhere : QTextOption::NoWrap);
    option.setTextDirection(Qt::LeftToRight);
    option.setTabStopDistance(8 * QFontMetricsF(font()).horizontalAdvance(u' '));
    layout->setTextOption(option);
    layout->setFormats(content.formats);
    layout->setCacheEnabled(true);
    layout->beginLayout();
    for (QTextLine part = layout->createLine(); part.isValid(); part = layout->createLine()) {
        part.setLineWidth(viewport()->width() - gutterWidth() - gap());
        part.setPosition({0, double(part.lineNumber() * heightOfARow()) + fontMetrics().ascent() + 1 - part.ascent()});
    }
    layout->endLayout();
    m_layouts.insert(line, layout);
    return *layout;
}

int LogView::heightOf(qint64 line) const
{
    return heightOfARow() * (m_wraps ? layoutOf(line).lineCount() : 1);
}

int LogView::gutterWidth() const
{
    const qsizetype digits = QString::number(m_cache.numberOf(m_cache.endLine()).value_or(0)).size();
    return int(std::max<qsizetype>(digits, 3)) * fontMetrics().horizontalAdvance(u'0') + 4 * gap();
}

void LogView::paintEvent(QPaintEvent *)
{
    QPainter painter(viewport());
    if (m_cache.isEmpty()) {
        painter.setPen(colourOf(Tone::Muted));
        painter.setFont(parentWidget()->font());
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, m_placeholder);
        return;
    }
    painter.fillRect(0, 0, gutterWidth() - gap(), viewport()->height(), palette().alternateBase());
    int y = gap() / 4;
    for (qint64 line = std::max(m_top, m_cache.firstLine()); line < m_cache.endLine() && y < viewport()->height();
         y += heightOf(line++))
        paintLine(painter, line, y);
}

void LogView::paintLine(QPainter &painter, qint64 line, int y)
{
    const int gutter = gutterWidth();
    const QRect area(0, y, viewport()->width(), heightOf(line));
    const QTextLayout &layout = layoutOf(line);
    if (m_cursor && m_cursor->line == line)
        painter.fillRect(area, tintOf(hasFocus() ? Tone::Accent : Tone::Muted, 0.08));
    if (m_bookmarks.contains(line))
        paintSymbol(painter, {2, y, heightOfARow(), heightOfARow()}, Symbol::Bookmark, colourOf(Tone::Accent));
    painter.setPen(colourOf(Tone::Muted));
    if (const std::optional<qint64> number = m_cache.numberOf(line))
        painter.drawText(QRect(0, y, gutter - 3 * gap() / 2, heightOfARow()), Qt::AlignRight | Qt::AlignVCenter,
                         QString::number(*number));

    QList<QTextLayout::FormatRange> selection;
    const auto [from, to] = std::minmax({m_anchor, m_cursor.value_or(m_anchor)});
    if (from != to && line >= from.line && line <= to.line) {
        const qsizetype start = line == from.line ? std::min<qsizetype>(from.column, layout.text().size()) : 0;
        selection.append(background(
            start, std::min<qsizetype>(line == to.line ? to.column : endOfLine, layout.text().size()) - start,
            tintOf(Tone::Accent, 0.3)));
    }
    painter.setPen(colourOf(Tone::Plain));
    layout.draw(&painter, QPointF(gutter - horizontalScrollBar()->value(), y), selection,
                area.adjusted(gutter - 1, 0, 0, 0));

    QScrollBar &sideways = *horizontalScrollBar();
    const int overhang = m_wraps ? 0 : int(layout.lineAt(0).naturalTextWidth()) + gutter + gap() - viewport()->width();
    if (overhang > sideways.maximum()) {
        sideways.setPageStep(viewport()->width());
        sideways.setSingleStep(4 * gap());
        sideways.setMaximum(overhang);
    }
}

std::optional<Tone> LogView::markOf(double from, double to) const
{
    const auto lineAt = [this](double fraction) {
        return m_cache.firstLine() + qint64(std::ceil(fraction * double(m_cache.endLine() - m_cache.firstLine())));
    };
    if (m_bookmarks.lower_bound(lineAt(from)) != m_bookmarks.lower_bound(lineAt(to)))
        return Tone::Accent;
    const bool hasMatch = std::ranges::lower_bound(m_search.lines(), lineAt(from))
        != std::ranges::lower_bound(m_search.lines(), lineAt(to));
    return hasMatch ? std::optional(Tone::Doubtful) : std::nullopt;
}

void LogView::resizeEvent(QResizeEvent *)
{
    if (m_wraps)
        m_layouts.clear();
    updateScrollBar();
}

void LogView::changeEvent(QEvent *event)
{
    QAbstractScrollArea::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange
        || event->type() == QEvent::LanguageChange)
        relayOut();
}

void LogView::goToLine(qint64 line)
{
    if (m_cache.isEmpty())
        return;
    m_cursor = m_anchor = {std::clamp(line, m_cache.firstLine(), m_cache.endLine() - 1)};
    setFollowing(false);
    if (m_cursor->line < m_top || topFor(m_cursor->line) > m_top)
        m_top = (m_cursor->line + topFor(m_cursor->line) + 1) / 2;
    updateScrollBar();
}

void LogView::moveCursor(Position position, bool keepsAnchor)
{
    if (m_cache.isEmpty())
        return;
    position.line = std::clamp(position.line, m_cache.firstLine(), m_cache.endLine() - 1);
    m_anchor = !keepsAnchor ? position : m_cursor ? m_anchor : Position{m_top};
    m_cursor = position;
    if (const qint64 top = std::clamp(m_top, topFor(position.line), position.line);
        top != m_top || top == m_cache.firstLine())
        scrollTo(top);
    viewport()->update();
}

void LogView::keyPressEvent(QKeyEvent *event)
{
    const qint64 page = verticalScrollBar()->pageStep();
    const QHash<int, qint64> steps{{Qt::Key_Up, -1},
                                   {Qt::Key_Down, 1},
                                   {Qt::Key_PageUp, -page},
                                   {Qt::Key_PageDown, page},
                                   {Qt::Key_Home, m_cache.firstLine() - m_cache.endLine()},
                                   {Qt::Key_End, m_cache.endLine() - m_cache.firstLine()}};
    const qint64 from = m_cursor ? m_cursor->line : m_follows ? m_cache.endLine() - 1 : m_top;
    if (event->matches(QKeySequence::SelectAll) && !m_cache.isEmpty()) {
        m_anchor = {m_cache.firstLine()};
        m_cursor = {m_cache.endLine() - 1, endOfLine};
        viewport()->update();
    } else if (const qint64 step = steps.value(event->key()); step != 0) {
        moveCursor({from + step, from + step >= m_cache.endLine() ? endOfLine : 0},
                   event->modifiers() & Qt::ShiftModifier);
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

LogView::Position LogView::positionAt(const QPoint &point) const
{
    qint64 line = m_top;
    int y = point.y() - gap() / 4;
    if (y < 0 || m_cache.isEmpty())
        return {m_top - 1};
    for (; line < m_cache.endLine() - 1 && y >= heightOf(line); ++line)
        y -= heightOf(line);
    const QTextLayout &layout = layoutOf(line);
    if (y / heightOfARow() >= layout.lineCount())
        return {line, endOfLine};
    return {line,
            layout.lineAt(y / heightOfARow()).xToCursor(point.x() - gutterWidth() + horizontalScrollBar()->value())};
}

void LogView::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton)
        moveCursor(positionAt(event->pos()), event->modifiers() & Qt::ShiftModifier);
}

void LogView::mouseMoveEvent(QMouseEvent *event)
{
    if (event->buttons() & Qt::LeftButton)
        moveCursor(positionAt(event->pos()), true);
}

void LogView::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (m_cache.isEmpty())
        return;
    const Position clicked = positionAt(event->pos());
    const qint64 line = std::max(clicked.line, m_cache.firstLine());
    const QString text = layoutOf(line).text();
    const auto isSpace = [](QChar character) { return character.isSpace(); };
    const auto middle = text.begin() + std::min<qsizetype>(clicked.column, text.size());
    moveCursor(
        {line, int(std::find_if(std::make_reverse_iterator(middle), text.rend(), isSpace).base() - text.begin())},
        false);
    moveCursor({line, int(std::find_if(middle, text.end(), isSpace) - text.begin())}, true);
}

void LogView::toggleBookmark()
{
    if (!m_cache.isEmpty() && m_bookmarks.erase(currentLine()) == 0)
        m_bookmarks.insert(currentLine());
    verticalScrollBar()->update();
    viewport()->update();
}

Result<QString> LogView::selectedText() const
{
    if (!m_cursor)
        return QString();
    auto [from, to] = std::minmax({m_anchor, *m_cursor});
    if (from == to) {
        from.column = 0;
        to.column = endOfLine;
    }
    if (to.line - from.line >= mostLinesCopied
        || m_cache.spanOf(to.line).end - m_cache.spanOf(from.line).start > largestCopy)
        return Error{ErrorCode::TooLarge, {}, tr("at most 5,000 lines and 1 MiB can be copied; save the log instead")};
    QStringList lines;
    for (qint64 line = from.line; line <= to.line; ++line)
        lines.append(LogLine::read(m_cache, line, m_encoding, largestCopy).text);
    if (to.column < layoutOf(to.line).text().size())
        lines.last().truncate(to.column);
    lines.first().remove(0, from.column);
    return lines.join(u'\n');
}

QString LogView::description() const
{
    QStringList lines;
    int y = 0;
    for (qint64 line = std::max(m_top, m_cache.firstLine()); line < m_cache.endLine() && y < viewport()->height();
         y += heightOf(line++))
        lines.append(layoutOf(line).text());
    return m_cache.isEmpty() ? m_placeholder : lines.join(u'\n');
}

} // namespace carillon
