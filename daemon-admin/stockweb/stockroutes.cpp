#include "stockroutes.h"

namespace carillon {

void addStockRoutes(RouteTable &table, const Services &services)
{
    for (const auto add :
         {addStockSessionRoutes, addStockGroupRoutes, addStockJobList, addStockJobRoutes, addStockRunRoutes})
        add(table, services);
}

} // namespace carillon
