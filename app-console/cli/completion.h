#pragma once

#include "command.h"

namespace carillon {

/// What a shell may offer for the last of these words, which are those after `carillon`.
QStringList completionsFor(const std::vector<Command> &commands, QStringList words);

} // namespace carillon
