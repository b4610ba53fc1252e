#include "cronparser.h"

#include "text.h"

#include <span>
#include <vector>

namespace carillon {

namespace {

constexpr std::array<QStringView, 12> monthNames{u"JANUARY",   u"FEBRUARY", u"MARCH",    u"APRIL",
                                                 u"MAY",       u"JUNE",     u"JULY",     u"AUGUST",
                                                 u"SEPTEMBER", u"OCTOBER",  u"NOVEMBER", u"DECEMBER"};
constexpr std::array<QStringView, 7> weekdayNames{u"SUNDAY",   u"MONDAY", u"TUESDAY", u"WEDNESDAY",
                                                  u"THURSDAY", u"FRIDAY", u"SATURDAY"};

struct Field
{
    const char *name;
    int least;
    int most;
    int longestStep;
    const char *allowed;
    std::span<const QStringView> names{};
    /// The number of distinct values, where `most` is a second spelling of `least`.
    int cycle = most - least + 1;
};

constexpr Field secondField{QT_TRANSLATE_NOOP("Problem", "second"), 0, 59, 59, "0-59"};
constexpr Field minuteField{QT_TRANSLATE_NOOP("Problem", "minute"), 0, 59, 59, "0-59"};
constexpr Field hourField{QT_TRANSLATE_NOOP("Problem", "hour"), 0, 23, 23, "0-23"};
constexpr Field dayField{QT_TRANSLATE_NOOP("Problem", "day of month"), 1, 31, 31,
                         QT_TRANSLATE_NOOP("Problem", "1-31, ?, L, L-0 to L-30, LW and 1W to 31W")};
constexpr Field monthField{
    QT_TRANSLATE_NOOP("Problem", "month"), 1, 12, 12, QT_TRANSLATE_NOOP("Problem", "1-12 and JAN-DEC"), monthNames};
constexpr Field quartzWeekdayField{
    QT_TRANSLATE_NOOP("Problem", "day of week"),
    1,
    7,
    7,
    QT_TRANSLATE_NOOP("Problem", "1-7 (1 is Sunday), SUN-SAT, ?, or alone one day such as FRIL or MON#1 to MON#5"),
    weekdayNames};
constexpr Field crontabWeekdayField{
    QT_TRANSLATE_NOOP("Problem", "day of week"),
    0,
    7,
    7,
    QT_TRANSLATE_NOOP("Problem", "0-7 (0 and 7 are Sunday), SUN-SAT, or alone one day such as FRIL or MON#1 to MON#5"),
    weekdayNames,
    7};
constexpr Field yearField{QT_TRANSLATE_NOOP("Problem", "year"), CronPattern::firstYear, CronPattern::lastYear, 229,
                          "1970-2199"};
// A crontab takes these to mean once an hour and once a day.
constexpr Field crontabMinuteField{QT_TRANSLATE_NOOP("Problem", "minute"), 0, 59, 60, "0-59"};
constexpr Field crontabHourField{QT_TRANSLATE_NOOP("Problem", "hour"), 0, 23, 24, "0-23"};

constexpr std::array<std::pair<QStringView, QStringView>, 7> nicknames{{{u"@yearly", u"0 0 1 1 *"},
                                                                        {u"@annually", u"0 0 1 1 *"},
                                                                        {u"@monthly", u"0 0 1 * *"},
                                                                        {u"@weekly", u"0 0 * * 0"},
                                                                        {u"@daily", u"0 0 * * *"},
                                                                        {u"@midnight", u"0 0 * * *"},
                                                                        {u"@hourly", u"0 * * * *"}}};

Error fieldError(const Field &field, const QString &problem)
{
    return Error::invalid(Problem::tr("%1 field: %2").arg(Problem::tr(field.name), problem));
}

Error notAllowed(const Field &field, QStringView text)
{
    return fieldError(field,
                      Problem::tr("%1 is not allowed; use %2, with * , - and /")
                          .arg(quoted(text.toString()), Problem::tr(field.allowed)));
}

std::optional<int> numberIn(QStringView text, int least, int most)
{
    const auto isDigit = [](QChar character) { return character >= u'0' && character <= u'9'; };
    if (text.isEmpty() || text.size() > 4 || !std::ranges::all_of(text, isDigit))
        return std::nullopt;
    const int number = text.toInt();
    return number >= least && number <= most ? std::optional(number) : std::nullopt;
}

std::optional<int> valueOf(const Field &field, QStringView text)
{
    for (size_t index = 0; index < field.names.size(); ++index) {
        if (text == field.names[index] || text == field.names[index].first(3))
            return field.least + int(index);
    }
    return numberIn(text, field.least, field.most);
}

/// One item of a list: `*`, `5` or `5-9`, each with an optional step.
Result<std::vector<int>> parseRange(const Field &field, QStringView item)
{
    const qsizetype slash = item.indexOf(u'/');
    const QStringView range = slash < 0 ? item : item.first(slash);
    const std::optional<int> step = slash < 0 ? 1 : numberIn(item.sliced(slash + 1), 0, field.longestStep);
    if (!step)
        return fieldError(field,
                          Problem::tr("the step in %1 must be from 1 to %2")
                              .arg(quoted(item.toString()), QString::number(field.longestStep)));

    std::optional<int> first = field.least;
    std::optional<int> last = field.most;
    if (const qsizetype dash = range.indexOf(u'-'); dash >= 0) {
        first = valueOf(field, range.first(dash));
        last = valueOf(field, range.sliced(dash + 1));
    } else if (range != u"*" && slash != 0) {
        first = valueOf(field, range);
        last = slash < 0 ? first : field.most;
    }
    if (!first || !last)
        return notAllowed(field, item);
    if (*last < *first && &field == &yearField)
        return fieldError(field, Problem::tr("the range %1 ends before it starts").arg(quoted(item.toString())));

    // Quartz reads a step of 0 as the first value alone.
    const int end = *step == 0 ? *first : *last + (*last < *first ? field.cycle : 0);
    std::vector<int> values;
    for (int value = *first; value <= end; value += std::max(*step, 1))
        values.push_back(field.least + (value - field.least) % field.cycle);
    return values;
}

template<class Take>
Result<> parseList(const Field &field, QStringView text, Take take)
{
    for (const QStringView item : text.tokenize(u',')) {
        const Result<std::vector<int>> values = parseRange(field, item);
        if (!values)
            return values.error();
        std::ranges::for_each(*values, take);
    }
    return {};
}

Result<> parseMask(const Field &field, QStringView text, quint64 &mask)
{
    return parseList(field, text, [&](int value) { mask |= quint64(1) << value; });
}

Result<> parseDays(QStringView text, CronPattern &pattern)
{
    for (const QStringView item : text.tokenize(u',')) {
        const bool wantsWeekday = item.endsWith(u'W');
        const QStringView day = wantsWeekday ? item.chopped(1) : item;
        if (day == u"L" || day.startsWith(u"L-")) {
            const std::optional<int> before = day == u"L" ? 0 : numberIn(day.sliced(2), 0, 30);
            if (!before)
                return notAllowed(dayField, item);
            (wantsWeekday ? pattern.weekdaysNearBeforeLast : pattern.daysBeforeLast) |= 1U << *before;
        } else if (wantsWeekday) {
            const std::optional<int> near = valueOf(dayField, day);
            if (!near)
                return notAllowed(dayField, item);
            pattern.weekdaysNear |= 1U << *near;
        } else if (const Result<> plain = parseMask(dayField, item, pattern.days); !plain) {
            return plain;
        }
    }
    return {};
}

Result<> parseWeekdays(const Field &field, QStringView text, CronPattern &pattern)
{
    const auto take = [&](int value) { pattern.weekdays |= 1U << ((value - field.least) % 7); };
    if (text == u"L")
        return parseList(field, u"SAT", take);
    const qsizetype hash = text.indexOf(u'#');
    if (hash < 0 && !text.endsWith(u'L'))
        return parseList(field, text, take);

    const std::optional<int> weekday = valueOf(field, hash < 0 ? text.chopped(1) : text.first(hash));
    const std::optional<int> week = hash < 0 ? 0 : numberIn(text.sliced(hash + 1), 1, 5);
    if (!weekday || !week)
        return notAllowed(field, text);
    take(*weekday);
    pattern.weekOfMonth = *week;
    pattern.lastWeekOfMonth = hash < 0;
    return {};
}

QStringView withoutQuestionMark(QStringView text)
{
    return text == u"?" ? QStringView(u"*") : text;
}

Result<CronPattern> firstErrorOr(std::initializer_list<Result<>> fields, const CronPattern &pattern)
{
    for (const Result<> &field : fields) {
        if (!field)
            return field.error();
    }
    return pattern;
}

Result<CronPattern> parseQuartz(const QList<QStringView> &fields)
{
    const QStringView day = withoutQuestionMark(fields[3]);
    const QStringView weekday = withoutQuestionMark(fields[5]);
    if (fields[3] == u"?" && fields[5] == u"?")
        return Error::invalid(Problem::tr("day of month and day of week fields: only one of them may be ?"));

    CronPattern pattern;
    pattern.dayRule = weekday == u"*" ? CronPattern::DayRule::DayOfMonth : CronPattern::DayRule::DayOfWeek;
    const Result<> oneDayRule = day == u"*" || weekday == u"*"
        ? Result<>()
        : Error::invalid(Problem::tr("day of month and day of week fields: give one of them, and ? for the other"));
    return firstErrorOr(
        {parseMask(secondField, fields[0], pattern.seconds), parseMask(minuteField, fields[1], pattern.minutes),
         parseMask(hourField, fields[2], pattern.hours), parseDays(day, pattern),
         parseMask(monthField, fields[4], pattern.months), parseWeekdays(quartzWeekdayField, weekday, pattern),
         parseList(yearField, fields.value(6, u"*"),
                   [&](int year) { pattern.years.set(year - CronPattern::firstYear); }),
         oneDayRule},
        pattern);
}

Result<CronPattern> parseCrontab(const QList<QStringView> &fields)
{
    const QStringView day = withoutQuestionMark(fields[2]);
    const QStringView weekday = withoutQuestionMark(fields[4]);

    CronPattern pattern;
    pattern.seconds = 1;
    pattern.years.set();
    // As in cron(8), a field that starts with a star does not count as restricted, even with a step.
    const bool bothRestricted = !day.startsWith(u'*') && !weekday.startsWith(u'*');
    pattern.dayRule = bothRestricted ? CronPattern::DayRule::Either : CronPattern::DayRule::Both;
    return firstErrorOr({parseMask(crontabMinuteField, fields[0], pattern.minutes),
                         parseMask(crontabHourField, fields[1], pattern.hours), parseDays(day, pattern),
                         parseMask(monthField, fields[3], pattern.months),
                         parseWeekdays(crontabWeekdayField, weekday, pattern)},
                        pattern);
}

Result<CronPattern> parseNickname(const QString &nickname)
{
    QStringList known;
    for (const auto &[name, line] : nicknames) {
        if (name == nickname)
            return parseCrontab(line.split(u' '));
        known.append(name.toString());
    }
    return Error::invalid(unknownChoice(Problem::tr("nickname"), nickname, known));
}

} // namespace

Result<CronPattern> parseCron(const QString &expression)
{
    constexpr qsizetype longestExpression = 1000;
    if (expression.size() > longestExpression)
        return Error::invalid(Problem::tr("a cron expression may have at most %1 characters").arg(longestExpression));

    const QString text = expression.simplified().toUpper();
    if (text.startsWith(u'@'))
        return parseNickname(text.toLower());
    const QList<QStringView> fields = QStringView(text).split(u' ', Qt::SkipEmptyParts);
    if (fields.size() == 5)
        return parseCrontab(fields);
    if (fields.size() == 6 || fields.size() == 7)
        return parseQuartz(fields);
    return Error::invalid(
        Problem::tr("expected 5 fields (minute hour day month weekday), or 6 or 7 (second minute hour day month "
                    "weekday year), not %1")
            .arg(fields.size()));
}

} // namespace carillon
