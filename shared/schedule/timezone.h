#pragma once

#include "clock.h"
#include "result.h"

#include <QDate>

#include <cctz/time_zone.h>

namespace carillon {

/// A zone of the system's tz database. UTC by default.
class TimeZone
{
public:
    TimeZone() = default;
    static Result<TimeZone> named(const QString &name);
    /// This machine's zone.
    static Result<TimeZone> system();

    QString name() const;
    const cctz::time_zone &rules() const { return m_rules; }

    /// Reads "2027-03-14 07:00[:00]", in this zone unless the text has an offset of its own.
    /// A time that the zone's clocks skip or repeat is an error.
    Result<Instant> parseTime(const QString &text) const;

    QDate dayOf(Instant time) const;
    Instant startOf(QDate day) const;

    bool operator==(const TimeZone &) const = default;

private:
    cctz::time_zone m_rules;
};

/// A time in this machine's zone, or a duration such as "30d", which stands for that long before `now`.
Result<Instant> parseMoment(const QString &text, Instant now);

} // namespace carillon
