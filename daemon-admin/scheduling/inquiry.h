#pragma once

#include "schedulerstate.h"

namespace carillon {

// Finds out whether a stock executor ever had a run whose delivery is uncertain, and if it had not, sends it again.
//
// Such an executor starts whatever it is sent. The evidence is that the job is idle there, and that after that the
// Java executor's own words say that the run has no log, which it makes as a run starts. Short of that, the run waits
// for its result or for the watchdog.

/// Time for a request that is still on its way to arrive.
inline constexpr Duration settlingDelay = 1s;
/// After this, an executor may have been replaced or have cleared its logs.
inline constexpr Duration latestStockResend = 30s;

/// Marks the delivery as uncertain and, for a stock executor, opens an inquiry.
void doubtDelivery(SchedulerState &state, TrackedRun &run);
/// Orders the questions that are due.
void pursueInquiries(SchedulerState &state);
void noteEvidence(SchedulerState &state, const CheckReport &report);

} // namespace carillon
