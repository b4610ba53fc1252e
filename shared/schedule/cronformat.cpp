#include "cronformat.h"

#include "result.h"

#include <QStringList>

namespace carillon {

namespace {

QString numberText(int value)
{
    return QString::number(value);
}

QString weekdayText(int weekday)
{
    return u"SUNMONTUEWEDTHUFRISAT"_s.sliced(qsizetype(3) * weekday, 3);
}

QString listText(const std::vector<int> &values, QString (*textOf)(int))
{
    QStringList items;
    for (const auto &[first, last] : rangesOf(values))
        items.append(first == last ? textOf(first) : textOf(first) + u'-' + textOf(last));
    return items.join(u',');
}

QString fieldText(const std::vector<int> &values, int least, int most)
{
    const std::optional<int> step = stepOf(values, least, most);
    if (step == 1)
        return "*";
    return step ? u"%1/%2"_s.arg(values.front()).arg(*step) : listText(values, numberText);
}

QString dayText(const CronPattern &pattern)
{
    const auto beforeLast = [](int days) { return days == 0 ? u"L"_s : u"L-%1"_s.arg(days); };
    QStringList items;
    for (const int days : valuesIn(pattern.daysBeforeLast))
        items.append(beforeLast(days));
    for (const int day : valuesIn(pattern.weekdaysNear))
        items.append(numberText(day) + u'W');
    for (const int days : valuesIn(pattern.weekdaysNearBeforeLast))
        items.append(beforeLast(days) + u'W');
    if (pattern.days != 0)
        items.prepend(items.isEmpty() ? fieldText(valuesIn(pattern.days), 1, 31)
                                      : listText(valuesIn(pattern.days), numberText));
    return items.join(u',');
}

QString weekdaysText(const CronPattern &pattern)
{
    const QString days = listText(valuesIn(pattern.weekdays), weekdayText);
    if (pattern.lastWeekOfMonth)
        return days + u'L';
    return pattern.weekOfMonth > 0 ? days + u'#' + numberText(pattern.weekOfMonth) : days;
}

} // namespace

std::vector<int> valuesIn(quint64 mask)
{
    std::vector<int> values;
    for (; mask != 0; mask &= mask - 1)
        values.push_back(std::countr_zero(mask));
    return values;
}

std::vector<int> yearsOf(const CronPattern &pattern)
{
    std::vector<int> years;
    for (int year = CronPattern::firstYear; year <= CronPattern::lastYear; ++year) {
        if (pattern.years[year - CronPattern::firstYear])
            years.push_back(year);
    }
    return years;
}

std::optional<int> stepOf(const std::vector<int> &values, int least, int most)
{
    if (values.size() < 2)
        return std::nullopt;
    const int step = values[1] - values[0];
    const bool isEven =
        std::ranges::adjacent_find(values, [step](int one, int next) { return next - one != step; }) == values.end();
    // Two values are a step only if they halve the field, as 0 and 30 do.
    const bool isRhythm = values.size() > 2 || 2 * step == most - least + 1;
    return isEven && isRhythm && values.front() - least < step && values.back() + step > most ? std::optional(step)
                                                                                              : std::nullopt;
}

std::vector<std::pair<int, int>> rangesOf(const std::vector<int> &values)
{
    std::vector<std::pair<int, int>> ranges;
    for (size_t first = 0, last = 0; first < values.size(); first = ++last) {
        while (last + 1 < values.size() && values[last + 1] == values[last] + 1)
            ++last;
        if (last == first + 1)
            last = first;
        ranges.emplace_back(values[first], values[last]);
    }
    return ranges;
}

std::optional<CronPattern> withOneDayRule(CronPattern pattern)
{
    using enum CronPattern::DayRule;
    const bool allowsAnyDay = pattern.days == CronPattern::allDays;
    const bool allowsAnyWeekday = pattern.weekdays == CronPattern::allWeekdays;
    if (pattern.dayRule == Either && (allowsAnyDay || allowsAnyWeekday)) {
        pattern.days = CronPattern::allDays;
        pattern.dayRule = DayOfMonth;
    } else if ((pattern.dayRule == Both || pattern.dayRule == DayOfWeek) && allowsAnyWeekday) {
        pattern.dayRule = DayOfMonth;
    } else if (pattern.dayRule == Both && allowsAnyDay) {
        pattern.dayRule = DayOfWeek;
    }
    return pattern.dayRule == DayOfMonth || pattern.dayRule == DayOfWeek ? std::optional(pattern) : std::nullopt;
}

QString formatCron(const CronPattern &pattern)
{
    const bool goesByWeekday = pattern.dayRule == CronPattern::DayRule::DayOfWeek;
    QStringList fields{fieldText(valuesIn(pattern.seconds), 0, 59), fieldText(valuesIn(pattern.minutes), 0, 59),
                       fieldText(valuesIn(pattern.hours), 0, 23),   goesByWeekday ? u"?"_s : dayText(pattern),
                       fieldText(valuesIn(pattern.months), 1, 12),  goesByWeekday ? weekdaysText(pattern) : u"?"_s};
    if (!pattern.years.all())
        fields.append(listText(yearsOf(pattern), numberText));
    return fields.join(u' ');
}

} // namespace carillon
