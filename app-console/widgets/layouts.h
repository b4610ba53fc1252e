#pragma once

#include <QBoxLayout>
#include <QScrollArea>
#include <QSplitter>

// Builders that let layout code nest as the screen does.

namespace carillon {

/// A widget, a layout, or with neither, empty space.
struct LayoutPart
{
    LayoutPart() = default;
    LayoutPart(QWidget *widget) : widget(widget) {}
    LayoutPart(QLayout *layout) : layout(layout) {}

    QWidget *widget = nullptr;
    QLayout *layout = nullptr;
    int stretch = 0;
};

using LayoutParts = std::initializer_list<LayoutPart>;

/// The part, or empty space, taking this share of what is left.
LayoutPart grow(LayoutPart part = {}, int share = 1);

/// The usual space between controls, from the font.
int gap();

QBoxLayout *row(LayoutParts parts);
QBoxLayout *column(LayoutParts parts);
/// With no space between the parts.
QBoxLayout *flush(QBoxLayout *layout);
/// With a margin of this many gaps.
QBoxLayout *padded(QBoxLayout *layout, double gaps = 1);

QWidget *panel(QLayout *layout);
/// A panel on the colour of content.
QWidget *sheet(QLayout *layout);
/// A sheet with a rounded border.
QWidget *card(QLayout *layout);
QScrollArea *scrolling(QWidget *content);
QWidget *rule();

/// Its name is what it is remembered by. Each part's stretch is its share.
QSplitter *splitter(const QString &name, Qt::Orientation orientation, LayoutParts parts);

} // namespace carillon
