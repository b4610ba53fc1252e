#include "routes.h"

#include "cuttingover.h"

namespace carillon {

namespace {

template<auto rule>
void perform(const Services &services, const ApiCall &call, const CutOver &request)
{
    services.change<CutOverReport>(call, rule, request);
}

} // namespace

void addCutOverRoutes(RouteTable &table, const Services &services)
{
    table.add(
        readingScheduler({"GET", "/v1/cutover", handler(services, perform<previewCutOver>), Access::Administrator}));
    table.add({"POST", "/v1/cutover", handler(services, perform<cutOver>), Access::Administrator});
}

} // namespace carillon
