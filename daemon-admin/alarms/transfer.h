#pragma once

#include "channel.h"
#include "httpmessage.h"

#include <atomic>

namespace carillon {

// One exchange with a channel's server, through libcurl. Each blocks until it is over, has taken too long, or
// `isCancelled` is set. TLS is always verified, and no redirect is followed.

struct WebhookRequest
{
    QString url;
    HttpHeaders headers;
    QByteArray body;
};

/// Of the reply's headers, only Retry-After is kept.
Result<HttpResponse> postJson(const WebhookRequest &request, const QString &authorities,
                              const std::atomic<bool> &isCancelled);
Result<> submitMail(const ChannelSpec &channel, const ChannelAccess &access, const QString &to, const QByteArray &mail,
                    const std::atomic<bool> &isCancelled);

} // namespace carillon
