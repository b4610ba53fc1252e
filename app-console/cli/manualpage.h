#pragma once

#include "command.h"

namespace carillon {

/// carillon(1) in roff, with all that the help of each command says.
QString manualPage(const std::vector<Command> &commands);

} // namespace carillon
