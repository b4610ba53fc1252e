#pragma once

#include "routes.h"

namespace carillon {

/// XXL-JOB's web endpoints, of 2.x and 3.x at once, and the job API of 3.5. They only translate: the rules, roles and
/// audit are those of /v1/.
void addStockRoutes(RouteTable &table, const Services &services);

void addStockGroupRoutes(RouteTable &table, const Services &services);
void addStockJobList(RouteTable &table, const Services &services);
void addStockJobRoutes(RouteTable &table, const Services &services);
void addStockRunRoutes(RouteTable &table, const Services &services);
void addStockSessionRoutes(RouteTable &table, const Services &services);

} // namespace carillon
