#include "icons.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace carillon {

namespace {

constexpr double gridSize = 24;

QPixmap blankPixmap(const QSize &size)
{
    QPixmap pixmap(size);
    pixmap.fill(Qt::transparent);
    return pixmap;
}

QPixmap pixmapOf(Symbol symbol, const QColor &colour, int side)
{
    const QString key = QString::asprintf("symbol-%d-%x-%d", int(symbol), colour.rgba(), side);
    QPixmap pixmap;
    if (QPixmapCache::find(key, &pixmap))
        return pixmap;

    static auto *const symbols = new QSvgRenderer(QString(":/icons/symbols.svg"), qApp);
    pixmap = blankPixmap({side, side});
    QPainter painter(&pixmap);
    painter.scale(side / gridSize, side / gridSize);
    symbols->render(&painter, nameOf(symbol), symbols->boundsOnElement(nameOf(symbol)));
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(QRectF(0, 0, gridSize, gridSize), colour);
    painter.end();
    QPixmapCache::insert(key, pixmap);
    return pixmap;
}

class SymbolEngine : public QIconEngine
{
public:
    SymbolEngine(Symbol symbol, std::function<QColor()> colour) : m_symbol(symbol), m_colour(std::move(colour)) {}

    QIconEngine *clone() const override { return new SymbolEngine(m_symbol, m_colour); }
    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State) override
    {
        paintSymbol(*painter, rect, m_symbol, colourIn(mode));
    }
    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State) override
    {
        return pixmapOf(m_symbol, colourIn(mode), std::min(size.width(), size.height()));
    }

private:
    QColor colourIn(QIcon::Mode mode) const
    {
        return mode == QIcon::Disabled ? QApplication::palette().color(QPalette::Disabled, QPalette::Text) : m_colour();
    }

    Symbol m_symbol;
    std::function<QColor()> m_colour;
};

} // namespace

QIcon iconOf(Symbol symbol, Tone tone)
{
    return symbol == Symbol::None ? QIcon() : QIcon(new SymbolEngine(symbol, [tone] { return colourOf(tone); }));
}

QIcon dotIcon(const QColor &colour)
{
    return QIcon(new SymbolEngine(Symbol::Disc, [colour] { return colour; }));
}

QIcon applicationIcon()
{
    QSvgRenderer drawing(QString(":/icons/carillon.svg"));
    QIcon icon;
    for (const int side : {16, 32, 64, 128, 256}) {
        QPixmap pixmap = blankPixmap({side, side});
        QPainter painter(&pixmap);
        drawing.render(&painter);
        painter.end();
        icon.addPixmap(pixmap);
    }
    return icon;
}

void paintSymbol(QPainter &painter, const QRect &rect, Symbol symbol, const QColor &colour)
{
    QRect square(0, 0, std::min(rect.width(), rect.height()), std::min(rect.width(), rect.height()));
    square.moveCenter(rect.center());
    painter.drawPixmap(square, pixmapOf(symbol, colour, qRound(square.width() * painter.device()->devicePixelRatio())));
}

} // namespace carillon
