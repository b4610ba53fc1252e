#pragma once

#include "apicall.h"
#include "gatekeeper.h"

namespace carillon {

/// Answers with a stream of Server-Sent Events. It says something every few seconds, so that silence means trouble,
/// and it is cut off when the caller's token ends or its rights change. Null if the client has left or was refused.
HttpStream *startEventStream(const ApiCall &call, Gatekeeper &gatekeeper);

/// Where a client that reconnects left off.
std::optional<qint64> lastEventIdOf(const ApiCall &call);

} // namespace carillon
