#pragma once

#include "database.h"
#include "records.h"
#include "requests.h"

namespace carillon {

/// Which runs a clean-up takes, as fixed when it starts. It takes whole fires, and none that is open.
class CleanUpSearch
{
public:
    static Result<CleanUpSearch> start(Database &database, const CleanUp &request);

    Result<qint64> count(Database &database) const;
    /// The next few ids, oldest first. None at the end.
    Result<std::vector<RunInGroup>> nextBatch(Database &database, RunId after) const;

private:
    QString m_condition;
};

} // namespace carillon
