#include "routes.h"

namespace carillon {

namespace {

void health(const Services &services, const ApiCall &call)
{
    // Anyone may ask, so the details are for the log and /v1/admins.
    const Result<> ready = services.leadership.checkIsReady();
    if (ready)
        call.responder.send(HttpResponse::text(200, "ok"));
    else if (ready.error().code == ErrorCode::Unavailable)
        call.responder.send(HttpResponse::text(503, "no admin leads, and this one's clock is far from the database's"));
    else
        call.responder.send(HttpResponse::text(503, "the database is away, or takes no writes"));
}

void getAdmins(const Services &services, const ApiCall &call, const Nothing &)
{
    services.read(call, [&leadership = services.leadership](Database &database, const Rights &) {
        return asPage(leadership.listAdmins(database));
    });
}

} // namespace

void addClusterRoutes(RouteTable &table, const Services &services)
{
    table.add({"GET", "/healthz", std::bind_front(health, std::cref(services)), Access::Anyone, 0});
    table.add({"GET", "/v1/admins", handler(services, getAdmins)});
}

} // namespace carillon
