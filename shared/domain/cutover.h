#pragma once

#include "json.h"

namespace carillon {

/// Starts the jobs that were running in XXL-JOB, from an instant on. Or, for the way back, stops those that are on.
struct CutOver
{
    /// How far back `from` may lie.
    static constexpr Duration furthestBack = 24h;

    std::optional<QString> group; ///< None: all of them.
    std::optional<Instant> from;  ///< None: now.
    bool isUndo = false;
    bool force = false; ///< Despite the groups that the report names.
};

template<>
inline constexpr auto jsonFields<CutOver> =
    std::tuple{sparseField("group", &CutOver::group), sparseField("from", &CutOver::from),
               sparseField("undo", &CutOver::isUndo), sparseField("force", &CutOver::force)};

struct CutOverReport
{
    int jobs = 0;
    Instant from;
    qint64 firesToMakeUp =
        0; ///< Due between `from` and now, and not fired by XXL-JOB. On the way back, they are skipped.
    QStringList groupsWithoutExecutor;
    QStringList groupsStillFiring; ///< In XXL-JOB, at the last import.
};

template<>
inline constexpr auto jsonFields<CutOverReport> =
    std::tuple{field("jobs", &CutOverReport::jobs), field("from", &CutOverReport::from),
               field("firesToMakeUp", &CutOverReport::firesToMakeUp),
               field("groupsWithoutExecutor", &CutOverReport::groupsWithoutExecutor),
               field("groupsStillFiring", &CutOverReport::groupsStillFiring)};

} // namespace carillon
