#pragma once

#include "importreport.h"

namespace carillon {

// XXL-JOB stores no zone, but it stores some due times as instants, and those can bear a zone out.

/// An error if another offset from UTC fits more of the next due times than this zone does.
Result<> checkCronZone(const StockCatalog &source, const TimeZone &zone);
/// An error if the log's times, as they have been read, are off from the last due times.
Result<> checkDatabaseZone(const StockCatalog &source, const TimeZone &cronZone, Instant now);

/// Notes each job that Carillon would fire at other times, next or at a clock change of the coming year.
void compareSchedules(const StockCatalog &source, const TimeZone &zone, Instant now, ImportReport &report);

} // namespace carillon
