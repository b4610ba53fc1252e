#include "routes.h"

namespace carillon {

void addAllRoutes(RouteTable &table, const Services &services)
{
    for (const auto add :
         {addExecutorRoutes, addSessionRoutes, addAccountRoutes, addCleanUpRoutes, addClusterRoutes, addGroupRoutes,
          addJobRoutes, addRunRoutes, addLogRoutes, addPlanRoutes, addStoryRoutes, addCutOverRoutes, addHessianRoute})
        add(table, services);
}

} // namespace carillon
