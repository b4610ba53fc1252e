#pragma once

#include "deployment.h"
#include "webhookreceiver.h"

namespace carillon {

/// Fills a deployment as a small company would have: some hundred jobs in several groups, executors, users, and three
/// days of history with its share of trouble. The job "billing/invoice-sync" has versions, and a colourful log.
void fillWithShowcase(Deployment &site, const WebhookReceiver &chat);

} // namespace carillon
