#pragma once

#include "connection/connection.h"
#include "widgets/controls.h"

namespace carillon {

/// A choice among the groups in which the user has a role, which keeps up with them.
class GroupBox : public QComboBox
{
    Q_OBJECT

public:
    /// With `anyGroup`, the first choice is none in particular.
    GroupBox(const QString &name, Connection &connection, Role role, const Text &anyGroup = {});

    QString group() const { return currentData().toString(); }
    void setGroup(const QString &name) { setCurrentIndex(std::max(findData(name), 0)); }

signals:
    void groupChanged();
};

} // namespace carillon
