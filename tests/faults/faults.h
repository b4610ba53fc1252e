#pragma once

#include "site.h"

namespace carillon {

/// Breaks something, waits, and mends it. It ends the test if it could not be made to happen.
struct Fault
{
    QString name;
    std::function<void(Site &)> strike;
};

std::vector<Fault> faultsFor(SqlDialect dialect);

/// Gives the verdict on the next COMMIT after `statement`, having called `then`. Waits for that.
void interceptCommit(Wiretap &tap, Wiretap::Verdict verdict, const std::function<void()> &then = {},
                     const QByteArray &statement = "INSERT INTO runs");

} // namespace carillon
