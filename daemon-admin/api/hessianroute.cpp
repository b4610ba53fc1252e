#include "routes.h"

#include "hessianrpc.h"

namespace carillon {

namespace {

/// As the JSON call that it stands for, with all of that one's checks.
void serveAsJson(const RouteTable &table, const ApiCall &call, const HessianCall &message)
{
    HttpRequest request = call.request;
    request.path = "/api/" + message.endpoint;
    request.body = message.json;
    request.headers = wireHeaders(message.token, {}) + request.headers;
    table.serve(request,
                HttpResponder(call.responder.lifetime(),
                              [responder = call.responder, id = message.id](const HttpResponse &response) {
                                  const Result<Envelope> reply = Envelope::of(response);
                                  responder.send(
                                      hessianResponseOf(id, reply ? *reply : Envelope::failure(reply.error().text())));
                              }));
}

void translate(const RouteTable &table, const Services &services, const ApiCall &call)
{
    constexpr int mostWaiting = 32;
    if (services.hessianParser.load() >= mostWaiting) {
        call.fail({ErrorCode::Throttled, {}, "too many Hessian calls at once"});
        return;
    }
    services.hessianParser.run([body = call.request.body] { return fromHessianRequest(body); },
                               call.responder.lifetime(),
                               [&table, call](const Result<HessianCall> &message) {
                                   if (message)
                                       serveAsJson(table, call, *message);
                                   else
                                       call.fail(Error::invalid(message.error().text()));
                               });
}

} // namespace

void addHessianRoute(RouteTable &table, const Services &services)
{
    // The token is inside the message.
    table.add({"POST", "/api", std::bind_front(translate, std::cref(table), std::cref(services)), Access::Anyone,
               largestHessianMessage, Work::Reads});
}

} // namespace carillon
