#pragma once

#include "clock.h"
#include "result.h"

namespace carillon {

/// "2027-03-14T07:00:00Z", with milliseconds only if there are any.
QString formatInstant(Instant instant);
/// Reads a time that states its offset. `TimeZone::parseTime` also reads local times.
Result<Instant> parseInstant(const QString &text);

/// "1h30m", "45s", "250ms": exact, and what `parseDuration` reads.
QString formatDuration(Duration duration);
Result<Duration> parseDuration(const QString &text);

} // namespace carillon
