#pragma once

#include <QPlainTextEdit>

namespace carillon {

/// A field of a few lines that gives its text back exactly, which QPlainTextEdit by itself does not.
class TextBlock : public QPlainTextEdit
{
public:
    explicit TextBlock(int lines);

    void setText(const QString &text);
    QString text() const;

private:
    QString m_given;
    QString m_givenAsShown;
};

} // namespace carillon
