#include "layouts.h"

#include "look/theme.h"

#include <QApplication>
#include <QPainter>

namespace carillon {

namespace {

QBoxLayout *box(QBoxLayout::Direction direction, LayoutParts parts)
{
    auto *layout = new QBoxLayout(direction);
    layout->setContentsMargins({});
    layout->setSpacing(gap());
    for (const LayoutPart &part : parts) {
        if (part.widget)
            layout->addWidget(part.widget, part.stretch);
        else if (part.layout)
            layout->addLayout(part.layout, part.stretch);
        else
            layout->addStretch(part.stretch);
    }
    return layout;
}

class Card : public QWidget
{
protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(lineColour());
        painter.setBrush(palette().base());
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    }
};

QWidget *filled(QWidget *widget, QPalette::ColorRole role)
{
    widget->setAutoFillBackground(true);
    widget->setBackgroundRole(role);
    return widget;
}

} // namespace

LayoutPart grow(LayoutPart part, int share)
{
    part.stretch = share;
    return part;
}

int gap()
{
    return QFontMetrics(QApplication::font()).height() / 2;
}

QBoxLayout *row(LayoutParts parts)
{
    return box(QBoxLayout::LeftToRight, parts);
}

QBoxLayout *column(LayoutParts parts)
{
    return box(QBoxLayout::TopToBottom, parts);
}

QBoxLayout *flush(QBoxLayout *layout)
{
    layout->setSpacing(0);
    return layout;
}

QBoxLayout *padded(QBoxLayout *layout, double gaps)
{
    const int margin = qRound(gaps * gap());
    layout->setContentsMargins(margin, margin, margin, margin);
    return layout;
}

QWidget *panel(QLayout *layout)
{
    auto *widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

QWidget *sheet(QLayout *layout)
{
    return filled(panel(layout), QPalette::Base);
}

QWidget *card(QLayout *layout)
{
    auto *widget = new Card;
    widget->setLayout(layout);
    return widget;
}

QScrollArea *scrolling(QWidget *content)
{
    auto *area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(content);
    return area;
}

QWidget *rule()
{
    QWidget *line = filled(new QWidget, QPalette::Mid);
    line->setFixedHeight(1);
    return line;
}

QSplitter *splitter(const QString &name, Qt::Orientation orientation, LayoutParts parts)
{
    // Sizes beyond the splitter's own are scaled down in proportion.
    constexpr int pixelsPerShare = 1000;
    auto *split = new QSplitter(orientation);
    split->setObjectName(name);
    QList<int> sizes;
    for (const LayoutPart &part : parts) {
        split->addWidget(part.widget ? part.widget : panel(part.layout));
        sizes.append(part.stretch * pixelsPerShare);
    }
    split->setSizes(sizes);
    return split;
}

} // namespace carillon
