#pragma once

#include "audit.h"
#include "group.h"
#include "job.h"
#include "jobqueries.h"
#include "rights.h"

#include <QCoreApplication>

namespace carillon {

/// The admin's codes, times and numbers as the console says them.
class Words
{
    Q_DECLARE_TR_FUNCTIONS(carillon::Words)

public:
    static QString of(RunState state);
    static QString of(JobState state);
    static QString of(ExecutorState state);
    static QString of(Cause cause);
    static QString of(Role role);
    static QString of(Language language);
    static QString of(Route route);
    static QString of(Overlap overlap);
    static QString of(Misfire misfire);
    static QString of(AuditAction action);
    static QString of(ErrorCode code);
    /// What its code means, and then the detail.
    static QString of(const Error &error);

    static QString explain(Route route);
    static QString explain(Overlap overlap);
    static QString explain(Misfire misfire);

    /// The handler, or the script's language.
    static QString task(const JobSpec &job);

    /// In the viewer's zone, with the year unless it is that of `now`.
    static QString time(const std::optional<Instant> &instant, Instant now);
    /// "in 42 s", "5 min ago"
    static QString distance(const std::optional<Instant> &instant, Instant now);
    static QString number(qint64 value);
    /// One a line, the first few.
    static QString someOf(const QStringList &names);
};

/// UTC if this machine's has no name.
TimeZone viewersZone();
QDateTime toLocalTime(Instant instant);
Instant toInstant(const QDateTime &time);

} // namespace carillon
