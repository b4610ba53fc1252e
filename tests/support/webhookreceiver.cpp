#include "webhookreceiver.h"

#include "testing.h"

namespace carillon {

namespace {

HttpResponse yesTo(const HttpRequest &request)
{
    if (request.path.startsWith("/dingtalk") || request.path.startsWith("/wecom"))
        return HttpResponse::json(R"({"errcode":0,"errmsg":"ok"})");
    return request.path.startsWith("/feishu") ? HttpResponse::json(R"({"code":0,"msg":"success"})")
                                              : HttpResponse{200, {}, "ok"};
}

} // namespace

WebhookReceiver::WebhookReceiver()
    : answer(yesTo)
    , m_server([this](const HttpRequest &) {
        return HttpAcceptance{qint64(16) << 20, [this](const HttpRequest &request, const HttpResponder &responder) {
                                  m_requests.push_back(request);
                                  responder.send(answer(request));
                              }};
    })
    , m_url(must(m_server.listen({QHostAddress::LocalHost})).url())
{}

std::vector<HttpRequest> WebhookReceiver::requestsTo(const QByteArray &path) const
{
    std::vector<HttpRequest> found;
    std::ranges::copy_if(m_requests, std::back_inserter(found),
                         [&](const HttpRequest &each) { return each.path == '/' + path; });
    return found;
}

} // namespace carillon
