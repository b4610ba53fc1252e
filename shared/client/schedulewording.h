#pragma once

#include "schedule.h"

#include <QCoreApplication>

namespace carillon {

/// Says a schedule in words, such as "At 02:30, on Mon–Fri".
class ScheduleWording
{
    Q_DECLARE_TR_FUNCTIONS(carillon::ScheduleWording)

public:
    /// It names a cron's zone unless that is this machine's.
    static QString of(const Schedule &schedule);
    static QString of(const CronPattern &pattern);

private:
    static QString times(const CronPattern &pattern);
    static QString withinTheHour(const CronPattern &pattern);
    static QString hours(const CronPattern &pattern);
    static QString days(const CronPattern &pattern);
    static QString daysOfMonth(const CronPattern &pattern);
    static QString daysOfWeek(const CronPattern &pattern);
    static QString listOf(const std::vector<int> &values, const std::function<QString(int)> &nameOf = {});
    static QString joined(QStringList parts);
};

} // namespace carillon
