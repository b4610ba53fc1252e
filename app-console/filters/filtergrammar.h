#pragma once

#include "audit.h"
#include "filterterms.h"
#include "group.h"
#include "jobqueries.h"
#include "queries.h"

// What each screen's filter box understands.

namespace carillon {

/// The keys, each with the values that the box offers for it.
using FilterKeys = QMap<QString, QStringList>;

FilterKeys jobFilterKeys(const QStringList &groups);
Result<JobFilter> jobFilterOf(const QString &text);

FilterKeys runFilterKeys(const QStringList &groups);
/// A bare number is a run's id, and any other word a job's name.
Result<RunQuery> runQueryOf(const QString &text, Instant now);
/// The filter with this stretch of due times.
QString withDueTimes(const QString &text, std::optional<Instant> from, std::optional<Instant> to);

FilterKeys auditFilterKeys(const QStringList &groups);
/// A bare word is a user's name.
Result<AuditQuery> auditQueryOf(const QString &text);

} // namespace carillon
