#include "tile.h"

#include "look/words.h"

#include <QPainter>

namespace carillon {

Tile::Tile(const QString &name, const Text &title, Symbol symbol, Tone tone) : m_symbol(symbol), m_tone(tone)
{
    setObjectName(name);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    inEachLanguage(this, [this, title] {
        setText(title());
        setToolTip(plainToolTip(title()));
    });
}

void Tile::setNumber(qint64 number)
{
    m_number = number;
    setAccessibleDescription(Words::number(number));
    update();
}

QSize Tile::sizeHint() const
{
    return {fontMetrics().horizontalAdvance(text()) + 4 * gap(), 9 * gap()};
}

void Tile::paintEvent(QPaintEvent *)
{
    const Tone tone = m_number > 0 ? m_tone : Tone::Muted;
    const bool isAlarm = tone == Tone::Bad || tone == Tone::Doubtful;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() || underMouse() ? colourOf(Tone::Accent) : isAlarm ? tintOf(tone, 0.45) : lineColour());
    painter.setBrush(tintOf(tone, isAlarm ? 0.08 : 0));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);

    const QRect inside = rect().adjusted(3 * gap() / 2, gap(), -3 * gap() / 2, -gap() - 2);
    paintSymbol(painter, {inside.right() - 3 * gap(), inside.top() + gap() / 2, 3 * gap(), 3 * gap()}, m_symbol,
                colourOf(tone));
    painter.setPen(colourOf(Tone::Muted));
    painter.drawText(inside, Qt::AlignBottom, fontMetrics().elidedText(text(), Qt::ElideRight, inside.width()));
    painter.setPen(colourOf(tone));
    painter.setFont(scaledFont(font(), 1.9, QFont::Bold));
    painter.drawText(inside, Qt::AlignTop, m_number ? Words::number(*m_number) : u"–"_s);
}

} // namespace carillon
