#pragma once

#include "httpserver.h"

namespace carillon {

/// An HTTP server on loopback that keeps what it is sent. It serves while the test's event loop runs.
class WebhookReceiver
{
public:
    WebhookReceiver();

    QString url(const QString &path) const { return m_url + path; }
    /// Those with this path, without its leading slash.
    std::vector<HttpRequest> requestsTo(const QByteArray &path) const;

    /// By default a yes in the manner of the service that the path starts with, and else of Slack.
    std::function<HttpResponse(const HttpRequest &)> answer;

private:
    HttpServer m_server;
    QString m_url;
    std::vector<HttpRequest> m_requests;
};

} // namespace carillon
