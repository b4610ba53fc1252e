#pragma once

#include "accounts.h"
#include "databaseaddress.h"

namespace carillon {

/// Faults one after another, on real processes under load. Each round has every kind once, in a seeded order.
struct Storm
{
    SqlDialect database = SqlDialect::MySql;
    int rounds = 1;
    quint32 seed = 1;
    /// Also for the 90 s after which a run that a stock executor never had is lost.
    bool waitsForDeadlines = false;

    struct Outcome
    {
        QStringList faults; ///< Each with its time.
        int edits = 0;
        Findings findings;
    };

    Outcome run() const;
};

} // namespace carillon
