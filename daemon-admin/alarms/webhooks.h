#pragma once

#include "alarmmessage.h"
#include "transfer.h"

namespace carillon {

// What each service that takes alarms over HTTP wants to be sent, and how it says no.

struct SendOutcome
{
    Result<> result;
    Duration retryAfter{}; ///< How long the service has asked to be left alone.
};

/// In the thread's language.
WebhookRequest webhookRequest(ChannelKind kind, const ChannelAccess &access, const std::vector<ToldAlarm> &alarms,
                              Instant now);
SendOutcome outcomeOfReply(ChannelKind kind, const HttpResponse &reply);

} // namespace carillon
