#include "version.h"

namespace carillon {

QString productVersion()
{
    return QStringLiteral(CARILLON_VERSION);
}

} // namespace carillon
