#include "routes.h"

#include "version.h"

namespace carillon {

namespace {

constexpr qint64 largestSignIn = 4096;

void health(const Services &services, const ApiCall &call)
{
    const bool isHealthy = services.scheduler.isHealthy();
    call.responder.send(isHealthy ? HttpResponse::text(200, "ok") : HttpResponse::text(503, "the database is away"));
}

void signIn(const Services &services, const ApiCall &call, const SignIn &request)
{
    services.accounts.signIn(request, call.answer<Session>());
}

void showSession(const Services &, const ApiCall &call, const Nothing &)
{
    call.answer<Session>()(Session{call.caller.user, productVersion()});
}

void signOut(const Services &services, const ApiCall &call, const Nothing &)
{
    services.accounts.signOut(call.caller, call.answer<void>());
}

void streamChanges(const Services &services, const ApiCall &call, const Nothing &)
{
    bool isResuming = false;
    const qint64 after = headerValue(call.request.headers, "Last-Event-ID").toLongLong(&isResuming);
    if (HttpStream *stream = startEventStream(call.responder))
        services.changeStreams.add(stream, isResuming ? std::optional(after) : std::nullopt);
}

} // namespace

void addSessionRoutes(RouteTable &table, const Services &services)
{
    table.add({"GET", "/healthz", std::bind_front(health, std::cref(services)), Access::Anyone});
    table.add({"POST", "/v1/session", handler(services, signIn), Access::Anyone, largestSignIn});
    table.add({"GET", "/v1/session", handler(services, showSession)});
    table.add({"DELETE", "/v1/session", handler(services, signOut)});
    table.add({"GET", "/v1/events", handler(services, streamChanges)});
}

} // namespace carillon
