#pragma once

#include <QStringList>

namespace carillon {

/// A spreadsheet's cell holds 32,767 characters.
inline constexpr qsizetype longestCsvCell = 32'000;

/// For a spreadsheet, which takes no cell for a formula.
QByteArray csvOf(const QList<QStringList> &rows);

/// With an apostrophe in front if a spreadsheet would otherwise not take it as it is.
QString asSpreadsheetText(const QString &cell);

} // namespace carillon
