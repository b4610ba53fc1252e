#pragma once

#include "clock.h"

#include <carillon/runcontext.h>

namespace carillon {

/// `httpJobHandler`: makes the request in the run's parameter and logs the reply. A status of 2xx is success.
Handler makeHttpHandler(const Clock &clock);

} // namespace carillon
