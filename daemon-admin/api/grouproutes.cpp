#include "routes.h"

#include "membership.h"

namespace carillon {

namespace {

void listGroups(const Services &services, const ApiCall &call, const Nothing &)
{
    services.change<Page<Group>>(call, [](SchedulerState &state) { return Page<Group>{describeGroups(state)}; });
}

void drain(const Services &services, const ApiCall &call, const DrainRequest &request)
{
    services.change<Group>(
        call, [id = call.id<GroupId>(), request](SchedulerState &state) { return drainExecutor(state, id, request); });
}

} // namespace

void addGroupRoutes(RouteTable &table, const Services &services)
{
    table.add({"GET", "/v1/groups", handler(services, listGroups)});
    table.add({"POST", "/v1/groups/{}/drain", handler(services, drain)});
}

} // namespace carillon
