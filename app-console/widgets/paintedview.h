#pragma once

#include <QString>

namespace carillon {

/// For a widget that paints its content itself, and so has to tell a screen reader what that is.
class PaintedView
{
public:
    virtual ~PaintedView() = default;
    /// What is in view, or has the focus, as text.
    virtual QString description() const = 0;

protected:
    PaintedView();
};

} // namespace carillon
