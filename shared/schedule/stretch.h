#pragma once

#include "timezone.h"

namespace carillon {

/// A time as exact as it was typed: a day, a minute or a second.
struct Stretch
{
    /// Also reads "07:00" as the last such time, "today", "yesterday", and "3d" as that long ago.
    static Result<Stretch> parse(const QString &text, const TimeZone &zone, Instant now);

    Instant from;
    Instant to; ///< Just past its end.
};

} // namespace carillon
