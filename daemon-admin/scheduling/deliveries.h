#pragma once

#include "schedulerstate.h"

// What follows from an executor's answer to a trigger or a probe, or from its silence.

namespace carillon {

/// A run that is still open this long after its executor took it is stored as running.
inline constexpr Duration runningIsStoredAfter = 200ms;

void noteDelivery(SchedulerState &state, const DeliveryReport &report);
void storeOlderAcceptances(SchedulerState &state);
void noteProbe(SchedulerState &state, const ProbeReport &report);

/// Takes out of the outbox the triggers that have become too late while their step was being committed.
void dropLateTriggers(SchedulerState &state, Outbox &outbox);

/// Of a run that has been given to an executor.
bool isPastGrace(const SchedulerState &state, const TrackedRun &run);
void endUndelivered(SchedulerState &state, TrackedRun &run);

/// The run, if it is still open under that key.
TrackedRun *findPlaced(SchedulerState &state, const RunKey &key);

} // namespace carillon
