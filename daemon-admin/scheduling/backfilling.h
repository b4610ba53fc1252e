#pragma once

#include "schedulerstate.h"

namespace carillon {

// Fires for past due times. A job has one backfill at a time, so each of its fires of that cause belongs to that one.

Result<BackfillPreview> previewBackfill(SchedulerState &state, const Actor &actor, JobId id,
                                        const BackfillRequest &request);
Result<Backfill> startBackfill(SchedulerState &state, const Actor &actor, JobId id, const BackfillRequest &request);
/// Fires that have started go on to their end.
Result<Backfill> cancelBackfill(SchedulerState &state, const Actor &actor, BackfillId id);
/// Does nothing if the job has none.
void stopBackfillOf(SchedulerState &state, JobEntry &job);

/// Opens fires up to the backfill's concurrency.
void advanceBackfill(SchedulerState &state, JobEntry &job);
/// Counts a fire that has settled, and returns whether its flow goes on.
bool noteBackfilled(SchedulerState &state, const Fire &fire);
/// Has the backfill that this fire descends from, if any, look whether it can go on.
void wakeBackfillOf(SchedulerState &state, const Fire &fire);
/// After the state has been loaded.
void resumeBackfills(SchedulerState &state);

} // namespace carillon
