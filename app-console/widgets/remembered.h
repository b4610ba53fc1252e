#pragma once

#include <QVariant>
#include <QWidget>

namespace carillon {

/// For a widget whose state outlives the session, under its object name.
class Remembered
{
public:
    virtual ~Remembered() = default;
    virtual QVariant savedState() const = 0;
    virtual void restoreState(const QVariant &state) = 0;
};

/// Of the splitters and remembered widgets within `root`. `group` is where in the settings they are kept.
void saveLayout(const QWidget &root, const QString &group);
void restoreLayout(const QWidget &root, const QString &group);

} // namespace carillon
