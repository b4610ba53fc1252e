#pragma once

#include "messenger.h"
#include "routes.h"

namespace carillon {

/// Channels, alarms and silences.
void addAlarmRoutes(RouteTable &table, const Services &services, Messenger &messenger);

} // namespace carillon
