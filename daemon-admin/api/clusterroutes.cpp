#include "routes.h"

namespace carillon {

namespace {

void getAdmins(const Services &services, const ApiCall &call, const Nothing &)
{
    services.read(call, [&leadership = services.leadership](Database &database, const Rights &) {
        return asPage(leadership.listAdmins(database));
    });
}

} // namespace

void addClusterRoutes(RouteTable &table, const Services &services)
{
    table.add({"GET", "/v1/admins", handler(services, getAdmins)});
}

} // namespace carillon
