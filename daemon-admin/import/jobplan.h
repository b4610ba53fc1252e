#pragma once

#include "importplan.h"

namespace carillon {

/// After the groups. New jobs arrive stopped. One that was imported before follows XXL-JOB until it is changed or
/// started here. An error if Carillon uses one of the ids for another job.
Result<> planJobs(const StockCatalog &source, const Present &present, const TimeZone &cronZone, Instant now,
                  ImportPlan &plan);

} // namespace carillon
