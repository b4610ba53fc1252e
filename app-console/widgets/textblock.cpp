#include "textblock.h"

#include "look/theme.h"

namespace carillon {

TextBlock::TextBlock(int lines)
{
    setFont(fixedFont());
    setTabChangesFocus(true);
    setFixedHeight(lines * fontMetrics().lineSpacing() + 2 * (frameWidth() + qRound(document()->documentMargin())) + 2);
}

void TextBlock::setText(const QString &text)
{
    m_given = text;
    setPlainText(text);
    m_givenAsShown = document()->toRawText();
}

QString TextBlock::text() const
{
    // toPlainText would turn no-break spaces into plain ones, and the document does not keep carriage returns.
    QString raw = document()->toRawText();
    return raw == m_givenAsShown ? m_given
                                 : raw.replace(QChar::ParagraphSeparator, u'\n').replace(QChar::LineSeparator, u'\n');
}

} // namespace carillon
