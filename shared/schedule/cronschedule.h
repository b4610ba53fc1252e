#pragma once

#include "cronpattern.h"
#include "timezone.h"

namespace carillon {

/// Consecutive due times of one schedule.
struct DueRange
{
    Instant first;
    Instant last;
    qint64 count = 1;

    bool operator==(const DueRange &) const = default;
};

/// A cron expression in a zone.
///
/// Across a clock change, an expression that covers all 24 hours follows elapsed time: it fires in both passes of a
/// repeated hour and makes nothing up for a skipped one. Any other fires in the first pass only, and once at the end
/// of a gap for all of its times that the gap skips.
class CronSchedule
{
public:
    static Result<CronSchedule> parse(const QString &expression, const TimeZone &zone);

    const QString &expression() const { return m_expression; }
    const TimeZone &zone() const { return m_zone; }
    const CronPattern &pattern() const { return m_pattern; }

    std::optional<Instant> nextAfter(Instant after) const;
    /// The due time `first` and those that follow it up to `limit`. Takes one step a day, however many there are.
    DueRange rangeFrom(Instant first, Instant limit) const;
    /// The same times, whatever the day of the month or week. Its expression is not kept up.
    CronSchedule onEveryDay() const;

    bool operator==(const CronSchedule &) const = default;

private:
    CronSchedule(const QString &expression, const CronPattern &pattern, const TimeZone &zone);

    QString m_expression;
    CronPattern m_pattern;
    TimeZone m_zone;
};

} // namespace carillon
