#pragma once

#include "result.h"

#include <QMap>
#include <QTableWidget>

namespace carillon {

/// Names and values, with an empty row at the end for the next. A row whose name is cleared is dropped.
class EnvironmentEdit : public QTableWidget
{
    Q_OBJECT

public:
    EnvironmentEdit();

    void setVariables(const QMap<QString, QString> &variables);
    Result<QMap<QString, QString>> variables() const;

private:
    QString textAt(int row, int column) const;
};

} // namespace carillon
