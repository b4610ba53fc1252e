#pragma once

#include <QStringList>

namespace carillon {

/// The changed lines, each after its - or +, with a few lines around them.
QStringList unifiedDiff(const QString &before, const QString &after);

} // namespace carillon
