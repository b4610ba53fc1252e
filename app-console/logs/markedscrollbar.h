#pragma once

#include "look/theme.h"

#include <QScrollBar>

namespace carillon {

/// A vertical scroll bar with marks for places in the whole of what it scrolls.
class MarkedScrollBar : public QScrollBar
{
public:
    /// Says which tone, if any, the stretch between two fractions of the whole is marked in.
    using MarkOf = std::function<std::optional<Tone>(double from, double to)>;

    explicit MarkedScrollBar(MarkOf markOf) : QScrollBar(Qt::Vertical), m_markOf(std::move(markOf)) {}

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    MarkOf m_markOf;
};

} // namespace carillon
