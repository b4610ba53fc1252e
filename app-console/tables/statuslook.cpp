#include "statuslook.h"

#include <QGuiApplication>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>

namespace carillon {

namespace {

enum class Shape { Disc, Ring, Play, Tick, Cross, Dash };

// Each stands out against both a light and a dark background.
constexpr QRgb good = 0x2E9E5B;
constexpr QRgb bad = 0xE0443E;
constexpr QRgb doubtful = 0xC98208;
constexpr QRgb busy = 0x3584E4;
constexpr QRgb quiet = 0x8A8F98;

void draw(QPainter &painter, Shape shape, const QColor &colour)
{
    painter.setPen(QPen(colour, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(shape == Shape::Disc || shape == Shape::Play ? QBrush(colour) : Qt::NoBrush);
    switch (shape) {
    case Shape::Disc:
    case Shape::Ring:
        painter.drawEllipse(QPointF(8, 8), 4, 4);
        break;
    case Shape::Play:
        painter.drawPolygon(QPolygonF({{5, 4}, {12, 8}, {5, 12}}));
        break;
    case Shape::Tick:
        painter.drawPolyline(QPolygonF({{3.5, 8.5}, {6.5, 11.5}, {12.5, 4.5}}));
        break;
    case Shape::Cross:
        painter.drawLine(4, 4, 12, 12);
        painter.drawLine(12, 4, 4, 12);
        break;
    case Shape::Dash:
        painter.drawLine(4, 8, 12, 8);
        break;
    }
}

QPixmap pixmapOf(Shape shape, QRgb colour)
{
    constexpr int scale = 4;
    const QString key = u"status-%1-%2"_s.arg(int(shape)).arg(colour);
    QPixmap pixmap;
    if (!QPixmapCache::find(key, &pixmap)) {
        pixmap = QPixmap(16 * scale, 16 * scale);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(scale, scale);
        draw(painter, shape, QColor(colour));
        painter.end();
        QPixmapCache::insert(key, pixmap);
    }
    return pixmap;
}

QIcon iconOf(Shape shape, QRgb colour)
{
    QIcon icon(pixmapOf(shape, colour));
    // A selection can have any colour, also the icon's own.
    icon.addPixmap(pixmapOf(shape, QGuiApplication::palette().highlightedText().color().rgb()), QIcon::Selected);
    return icon;
}

} // namespace

QString StatusLook::word(RunState state)
{
    const std::array words{tr("Pending"), tr("Running"), tr("Succeeded"), tr("Failed"), tr("Timed out"),
                           tr("Killed"),  tr("Lost"),    tr("Skipped"),   tr("Missed")};
    return words[size_t(state)];
}

QIcon StatusLook::icon(RunState state)
{
    switch (state) {
    case RunState::Pending:
        return iconOf(Shape::Ring, quiet);
    case RunState::Running:
        return iconOf(Shape::Play, busy);
    case RunState::Succeeded:
        return iconOf(Shape::Tick, good);
    case RunState::Killed:
        return iconOf(Shape::Cross, doubtful);
    case RunState::Skipped:
        return iconOf(Shape::Dash, quiet);
    case RunState::Missed:
        return iconOf(Shape::Dash, bad);
    default:
        return iconOf(Shape::Cross, bad);
    }
}

QString StatusLook::word(bool isEnabled)
{
    return isEnabled ? tr("On") : tr("Off");
}

QIcon StatusLook::icon(bool isEnabled)
{
    return isEnabled ? iconOf(Shape::Disc, good) : iconOf(Shape::Ring, quiet);
}

} // namespace carillon
