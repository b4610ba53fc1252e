#include "remembered.h"

#include <QSettings>
#include <QSplitter>

namespace carillon {

void saveLayout(const QWidget &root, const QString &group)
{
    QSettings settings;
    settings.beginGroup(group);
    for (const QWidget *widget : root.findChildren<QWidget *>()) {
        // One that has never been shown has no sizes worth keeping.
        const auto *splitter = qobject_cast<const QSplitter *>(widget);
        if (splitter && splitter->testAttribute(Qt::WA_Resized) && !splitter->objectName().isEmpty())
            settings.setValue(splitter->objectName(), splitter->saveState());
        else if (const auto *remembered = dynamic_cast<const Remembered *>(widget))
            settings.setValue(widget->objectName(), remembered->savedState());
    }
}

void restoreLayout(const QWidget &root, const QString &group)
{
    QSettings settings;
    settings.beginGroup(group);
    for (QWidget *widget : root.findChildren<QWidget *>()) {
        auto *splitter = qobject_cast<QSplitter *>(widget);
        auto *remembered = dynamic_cast<Remembered *>(widget);
        if ((!splitter && !remembered) || widget->objectName().isEmpty() || !settings.contains(widget->objectName()))
            continue;
        if (splitter)
            splitter->restoreState(settings.value(widget->objectName()).toByteArray());
        else
            remembered->restoreState(settings.value(widget->objectName()));
    }
}

} // namespace carillon
