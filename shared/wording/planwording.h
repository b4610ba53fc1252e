#pragma once

#pragma once

#include "backfill.h"
#include "freeze.h"

#include <QCoreApplication>

namespace carillon {

/// Freezes, backfills, calendars and dependencies in words.
class PlanWording
{
    Q_DECLARE_TR_FUNCTIONS(carillon::PlanWording)

public:
    static QString scope(const JobScope &scope);
    static QString onThaw(Misfire rule);
    static QString of(BackfillState state);
    static QString of(CalendarDays days);
    static QString of(ParentsNeeded needed);
    static QString of(ParentOutcome outcome);
};

} // namespace carillon
