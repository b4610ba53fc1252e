#pragma once

#include "result.h"

#include <QStringList>

namespace carillon {

// Files that users name. The path "-" is standard input.

/// For messages.
QString nameOfInput(const QString &path);
Result<QByteArray> readInput(const QString &path, qint64 largest);
/// Of UTF-8, or of UTF-16 that starts with its mark. Bytes that are neither become U+FFFD.
Result<QStringList> readInputLines(const QString &path, qint64 largest);

} // namespace carillon
