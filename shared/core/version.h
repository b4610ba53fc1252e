#pragma once

#include <QString>

namespace carillon {

QString productVersion();

} // namespace carillon
