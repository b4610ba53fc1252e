#pragma once

#include "schedulerstate.h"

namespace carillon {

// Silences, during which alarms are recorded and not sent. One takes the role operator where it applies.

Result<Silence> silence(SchedulerState &state, const Actor &actor, const NewSilence &request);
Result<> endSilence(SchedulerState &state, const Actor &actor, SilenceId id);
void dropExpiredSilences(SchedulerState &state);

} // namespace carillon
