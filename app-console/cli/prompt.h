#pragma once

#include "result.h"

// Secrets are read from standard input, because other users can see a command's arguments.

namespace carillon {

/// One line. At a terminal it asks, and does not show what is typed.
QString readHiddenLine(const QString &question);
/// At a terminal it asks twice.
Result<QString> readNewPassword();
/// One line at a terminal, and otherwise all of the input less its last line end.
Result<QString> readSecretValue();

} // namespace carillon
