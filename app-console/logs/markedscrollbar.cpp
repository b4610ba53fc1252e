#include "markedscrollbar.h"

#include <QPainter>
#include <QStyleOptionSlider>

namespace carillon {

void MarkedScrollBar::paintEvent(QPaintEvent *event)
{
    constexpr int markHeight = 2;
    QScrollBar::paintEvent(event);
    QStyleOptionSlider option;
    initStyleOption(&option);
    const QRect groove = style()->subControlRect(QStyle::CC_ScrollBar, &option, QStyle::SC_ScrollBarGroove, this);
    QPainter painter(this);
    for (int y = 0; y < groove.height(); y += markHeight) {
        if (const std::optional<Tone> tone =
                m_markOf(double(y) / groove.height(), double(y + markHeight) / groove.height()))
            painter.fillRect(1, groove.top() + y, width() - 2, markHeight, colourOf(*tone));
    }
}

} // namespace carillon
