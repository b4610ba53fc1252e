#pragma once

#include "backfill.h"
#include "freeze.h"

#include <set>

namespace carillon {

struct Plans
{
    std::vector<Calendar> calendars;
    std::vector<Freeze> freezes; ///< Those that hold, will hold, or have held a run that still waits.
    std::vector<Backfill> backfills;
};

/// The part of a WriteSet that is about plans.
struct PlanWrites
{
    std::map<QString, std::optional<Calendar>> calendars; ///< None for one that is deleted.
    std::map<FreezeId, Freeze> freezes;
    std::map<BackfillId, Backfill> backfills;
    std::set<GroupId> groups; ///< Those whose clients should look again.
};

} // namespace carillon
