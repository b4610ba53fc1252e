#include "profilechip.h"

#include "widgets/controls.h"

#include <QPainter>

namespace carillon {

ProfileChip::ProfileChip(const Connection &connection, const QList<QAction *> &menu)
    : m_name(shortened(connection.profile().name, 40))
    , m_user(connection.session().user)
    , m_colour(connection.profile().colour)
{
    named(this, "profileChip", fixedText(m_name + u' ' + m_user));
    addActions(menu);
    setPopupMode(InstantPopup);
}

QFont ProfileChip::nameFont() const
{
    return scaledFont(font(), 1, QFont::Bold);
}

QSize ProfileChip::sizeHint() const
{
    return {QFontMetrics(nameFont()).horizontalAdvance(m_name) + fontMetrics().horizontalAdvance(m_user) + 6 * gap(),
            3 * gap()};
}

void ProfileChip::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF chip(0, 2, QFontMetrics(nameFont()).horizontalAdvance(m_name) + 3 * gap(), height() - 4);
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_colour);
    painter.drawRoundedRect(chip, chip.height() / 2, chip.height() / 2);
    painter.setPen(colourOf(Tone::Plain));
    painter.drawText(QRectF(rect()).adjusted(chip.right() + gap(), 0, 0, 0), Qt::AlignVCenter | Qt::TextSingleLine,
                     m_user);
    painter.setPen(Qt::white);
    painter.setFont(nameFont());
    painter.drawText(chip, Qt::AlignCenter | Qt::TextSingleLine, m_name);
}

} // namespace carillon
