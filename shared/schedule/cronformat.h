#pragma once

#include "cronpattern.h"

#include <QString>

#include <vector>

namespace carillon {

/// The values whose bits are set, in order.
std::vector<int> valuesIn(quint64 mask);
std::vector<int> yearsOf(const CronPattern &pattern);

/// n, if the values are every nth up to `most`, and the first of them is less than n above `least`.
std::optional<int> stepOf(const std::vector<int> &values, int least, int most);
/// Three or more in a row make one range; any other value is a range by itself.
std::vector<std::pair<int, int>> rangesOf(const std::vector<int> &values);

/// The same times, with a rule on only the day of the month or only the day of the week.
/// None for a crontab line that restricts both.
std::optional<CronPattern> withOneDayRule(CronPattern pattern);
/// The Quartz expression of a pattern that has one day rule.
QString formatCron(const CronPattern &pattern);

} // namespace carillon
