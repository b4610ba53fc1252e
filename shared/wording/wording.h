#pragma once

#include "audit.h"
#include "group.h"
#include "job.h"
#include "run.h"

#include <QCoreApplication>

namespace carillon {

/// Puts the admin's codes into words, the same for the console and the command line.
class Wording
{
    Q_DECLARE_TR_FUNCTIONS(carillon::Wording)

public:
    static QString reason(Reason reason);
    /// The run's reason, with the calendar, freeze, parents or user that it names. Empty if it has none.
    static QString why(const Run &run);
    /// Follows "run 7".
    static QString ending(RunState state);
    /// Why the run waits or ended as it did, with its message, on one line.
    static QString note(const Run &run);
    /// The attempt and the shard, where there is more than one.
    static QString part(const Run &run);
    /// How long the run took, or has taken by `now`.
    static QString duration(const Run &run, Instant now);
    /// What the executor speaks, and what it is written in.
    static QString program(const ExecutorStatus &executor);
    /// What it cannot do.
    static QString limits(const ExecutorStatus &executor);

    /// Exact: "1 h 30 min".
    static QString span(Duration duration);
    /// In at most two units.
    static QString roughSpan(Duration duration);
    /// In the viewer's zone.
    static QString time(const std::optional<Instant> &instant);

    /// For a table or a file that programs may read too, so the same in any language.
    static QStringList auditHeadings();
    static QStringList auditRow(const AuditEntry &entry, qsizetype longestFields);
};

} // namespace carillon
