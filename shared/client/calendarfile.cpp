#include "calendarfile.h"

#include "inputfile.h"
#include "text.h"

#include <QRegularExpression>

#include <libical/ical.h>
#include <set>

namespace carillon {

namespace {

constexpr qint64 largestFile = qint64(16) << 20;
constexpr qint64 longestRange = 366;
constexpr int yearsOfRepeats = 10;

Result<> addRange(CalendarFile &file, QDate first, QDate last, const QString &name)
{
    if (last < first || first.daysTo(last) >= longestRange)
        return Error::invalid(Problem::tr("a range runs forwards, for at most a year"));
    if (file.days.size() + file.daysMarkedAsWorked.size() > mostCalendarDays)
        return Error::invalid(Problem::tr("a calendar has at most %1 days").arg(mostCalendarDays));
    // The name of a holiday may go on to say which day is worked for it.
    static const QRegularExpression worked(uR"(\A[^休假]*班)"_s);
    for (QDate day = first; day <= last; day = day.addDays(1))
        (QString(name).remove(u"调休"_s).remove(u"調休"_s).contains(worked) ? file.daysMarkedAsWorked : file.days)
            .push_back(day);
    return {};
}

CalendarFile sorted(CalendarFile file)
{
    for (std::vector<QDate> *days : {&file.days, &file.daysMarkedAsWorked}) {
        std::ranges::sort(*days);
        days->erase(std::ranges::unique(*days).begin(), days->end());
    }
    std::erase_if(file.days, [&](QDate day) { return std::ranges::binary_search(file.daysMarkedAsWorked, day); });
    return file;
}

QDate dayOf(const icaltimetype &time)
{
    return {time.year, time.month, time.day};
}

/// The first day of each of its occurrences, as the file's own clock has it.
std::set<QDate> startsOf(icalcomponent *event, QDate horizon)
{
    const icaltimetype start = icalcomponent_get_dtstart(event);
    std::set<QDate> starts{dayOf(start)};
    const auto forEach = [event](icalproperty_kind kind, const auto &take) {
        for (icalproperty *each = icalcomponent_get_first_property(event, kind); each;
             each = icalcomponent_get_next_property(event, kind))
            take(each);
    };
    forEach(ICAL_RRULE_PROPERTY, [&](icalproperty *rule) {
        const std::unique_ptr<icalrecur_iterator, decltype(&icalrecur_iterator_free)> repeats(
            icalrecur_iterator_new(icalproperty_get_rrule(rule), start), icalrecur_iterator_free);
        for (size_t count = 0; repeats && count <= mostCalendarDays; ++count) {
            const QDate day = dayOf(icalrecur_iterator_next(repeats.get()));
            if (!day.isValid() || day > horizon)
                break;
            starts.insert(day);
        }
    });
    forEach(ICAL_RDATE_PROPERTY, [&](icalproperty *date) { starts.insert(dayOf(icalproperty_get_rdate(date).time)); });
    forEach(ICAL_EXDATE_PROPERTY, [&](icalproperty *date) { starts.erase(dayOf(icalproperty_get_exdate(date))); });
    starts.erase(QDate());
    return starts;
}

Result<> addEvent(CalendarFile &file, icalcomponent *event, QDate horizon)
{
    const QString name = QString::fromUtf8(icalcomponent_get_summary(event));
    const QDate first = dayOf(icalcomponent_get_dtstart(event));
    if (!first.isValid())
        return Error::invalid(Problem::tr("the event %1 has no date that can be read").arg(quoted(name)));
    // An end is the first moment that is no longer part of it.
    const icaltimetype end = icalcomponent_get_dtend(event);
    const bool endsAtMidnight = end.hour == 0 && end.minute == 0 && end.second == 0;
    const qint64 furtherDays =
        dayOf(end).isValid() ? std::max<qint64>(first.daysTo(dayOf(end)) - (endsAtMidnight ? 1 : 0), 0) : 0;
    for (const QDate start : startsOf(event, horizon)) {
        if (const Result<> added =
                start.year() < 1970 ? Result<>() : addRange(file, start, start.addDays(furtherDays), name);
            !added)
            return added.error().within(quoted(name));
    }
    return {};
}

Result<CalendarFile> ofICalendar(const QStringList &lines, QDate today)
{
    const std::unique_ptr<icalcomponent, decltype(&icalcomponent_free)> calendar(
        icalparser_parse_string(QString(lines.join("\r\n") + "\r\n").toUtf8().constData()), icalcomponent_free);
    if (!calendar || icalcomponent_isa(calendar.get()) != ICAL_VCALENDAR_COMPONENT)
        return Error::invalid(Problem::tr("is not one whole iCalendar"));
    CalendarFile file;
    for (icalcomponent *event = icalcomponent_get_first_component(calendar.get(), ICAL_VEVENT_COMPONENT); event;
         event = icalcomponent_get_next_component(calendar.get(), ICAL_VEVENT_COMPONENT)) {
        if (icalcomponent_get_status(event) == ICAL_STATUS_CANCELLED)
            continue;
        if (const Result<> added = addEvent(file, event, today.addYears(yearsOfRepeats)); !added)
            return added.error();
    }
    return sorted(std::move(file));
}

} // namespace

Result<CalendarFile> CalendarFile::read(const QString &path, QDate today)
{
    Result<QStringList> lines = readInputLines(path, largestFile);
    if (!lines)
        return lines.error();
    const auto first = std::ranges::find_if(*lines, [](const QString &line) { return !line.trimmed().isEmpty(); });
    const bool isICalendar =
        first != lines->end() && first->trimmed().startsWith("BEGIN:VCALENDAR"_L1, Qt::CaseInsensitive);
    Result<CalendarFile> file = isICalendar ? ofICalendar(*lines, today) : ofList(*lines);
    if (file && file->days.empty() && file->daysMarkedAsWorked.empty())
        file = Error::invalid(Problem::tr("has no dates"));
    return file ? file : Error{ErrorCode::Invalid, nameOfInput(path), file.error().text()};
}

Result<CalendarFile> CalendarFile::ofList(const QStringList &lines)
{
    static const QRegularExpression date(uR"((?<![\d./-])(\d{1,4}[-/.年]\d\d?[-/.月]\d{1,4}日?|\d{8})(?!\d))"_s);
    static const QRegularExpression dash(uR"(\A\s*(\.\.|-|–|~|to|至)\s*\z)"_s);
    CalendarFile file;

    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QString line = lines[index].section(u'#', 0, 0).replace(".."_L1, " .. "_L1).simplified();
        const QRegularExpressionMatch from = date.match(line);
        const bool hasDigits = std::ranges::any_of(line, [](QChar each) { return each.isDigit(); });
        const bool isHeading = !hasDigits && file.days.empty() && file.daysMarkedAsWorked.empty();
        if (std::ranges::none_of(line, [](QChar each) { return each.isLetterOrNumber(); }) || isHeading)
            continue;

        const QRegularExpressionMatch to = date.match(line, from.capturedEnd());
        const Result<QDate> first = parseDay(from.hasMatch() ? from.captured() : line);
        Result<QDate> last = first && to.hasMatch() ? parseDay(to.captured()) : first;
        if (last && to.hasMatch()
            && !line.sliced(from.capturedEnd(), to.capturedStart() - from.capturedEnd()).contains(dash))
            last = Error::invalid(Problem::tr("has two dates; write a range as FIRST..LAST, and else one date a line"));
        if (const Result<> added = last ? addRange(file, *first, *last, line) : last.error(); !added)
            return added.error().within(u"line %1"_s.arg(index + 1));
    }
    return sorted(std::move(file));
}

void takeDays(Calendar &calendar, const std::optional<CalendarFile> &holidays,
              const std::optional<CalendarFile> &workdays, bool adds)
{
    CalendarFile all = holidays.value_or(CalendarFile());
    const auto addWorked = [&all](const std::vector<QDate> &days) { all.daysMarkedAsWorked.append_range(days); };
    if (workdays) {
        addWorked(workdays->days);
        addWorked(workdays->daysMarkedAsWorked);
    }
    if (adds || (!workdays && all.daysMarkedAsWorked.empty())) {
        std::erase_if(calendar.workdays, [&all](QDate day) { return std::ranges::binary_search(all.days, day); });
        addWorked(calendar.workdays);
    }
    if (adds || !holidays)
        all.days.append_range(calendar.holidays);
    all = sorted(std::move(all));
    calendar.holidays = all.days;
    calendar.workdays = all.daysMarkedAsWorked;
}

QString listOfDays(const std::vector<QDate> &days)
{
    QString text;
    for (size_t first = 0, last = 0; first < days.size(); first = ++last) {
        while (last + 1 < days.size() && days[last].addDays(1) == days[last + 1]
               && qint64(last + 1 - first) < longestRange)
            ++last;
        text += formatDay(days[first]) + (last > first ? ".." + formatDay(days[last]) : QString()) + u'\n';
    }
    return text;
}

} // namespace carillon
