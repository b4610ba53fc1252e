#pragma once

#include "requests.h"
#include "stockrows.h"

namespace carillon {

/// What an import has brought over or would, and what a person has to look at.
struct ImportReport
{
    enum class Topic {
        Zones,
        Credentials,
        NotImported,
        Values,
        Names,
        Children,
        Scripts,
        Schedules,
        Diverged,
        Unseen,
        MissedFires,
        DoubledFires
    };

    QString version;
    ApplyTally groups;
    ApplyTally jobs;
    ApplyTally users;
    int jobsAwaitingCutOver = 0;
    qint64 scriptVersions = 0;
    qint64 days = 0;
    std::optional<qint64> runs; ///< If the history was asked for.
    RunId nextRun;
    std::map<Topic, QStringList> findings;

    void note(Topic topic, const QString &subject, const QString &finding);
    void note(Topic topic, const StockJobRow &job, const QString &finding);
    QString text() const;
};

} // namespace carillon
