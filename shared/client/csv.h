#pragma once

#include <QStringList>

namespace carillon {

/// For a spreadsheet, which takes no cell for a formula.
QByteArray csvOf(const QList<QStringList> &rows);

/// With an apostrophe in front if a spreadsheet would otherwise not take it as it is.
QString asSpreadsheetText(const QString &cell);

} // namespace carillon
