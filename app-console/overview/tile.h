#pragma once

#include "widgets/controls.h"

#include <QAbstractButton>

namespace carillon {

/// A large number with its meaning, which opens the rows behind it.
class Tile : public QAbstractButton
{
public:
    /// A number above zero is shown in this tone.
    Tile(const QString &name, const Text &title, Symbol symbol, Tone tone);

    void setNumber(qint64 number);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Symbol m_symbol;
    Tone m_tone;
    std::optional<qint64> m_number;
};

} // namespace carillon
