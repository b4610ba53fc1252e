#include "calendarfile.h"
#include "commandtable.h"

namespace carillon {

namespace {

Result<Calendar> findCalendar(Invocation &invocation)
{
    const QString name = invocation.arguments().constFirst();
    const Result<Page<Calendar>> page = invocation.call(&ApiClient::calendars);
    if (!page)
        return page.error();
    const auto found = std::ranges::find(page->items, name, &Calendar::name);
    if (found == page->items.end())
        return Error{ErrorCode::NotFound, {}, "there is no calendar " + quoted(name)};
    return *found;
}

QString weekendOf(const Calendar &calendar)
{
    QStringList names;
    for (const Weekday day : calendar.weekend)
        names.append(nameOf(day));
    return names.join(u',');
}

Result<std::vector<Weekday>> parseWeekend(const QString &text)
{
    std::vector<Weekday> days;
    for (const QString &name : text.toLower().split(u',', Qt::SkipEmptyParts)) {
        if (const Result<> read = assignFrom(parseEnum<Weekday>(name.trimmed()), days.emplace_back()); !read)
            return read.error();
    }
    return days;
}

Result<> listCalendars(Invocation &invocation)
{
    const auto rowOf = [](const Calendar &calendar) -> QStringList {
        return {calendar.name, QString::number(calendar.holidays.size()), QString::number(calendar.workdays.size()),
                weekendOf(calendar), calendar.holidays.empty() ? QString() : formatDay(calendar.holidays.back())};
    };
    return printList(invocation, itemsOf(invocation.call(&ApiClient::calendars)),
                     {"NAME", "HOLIDAYS", "EXTRA WORKDAYS", "WEEKEND", "LAST HOLIDAY"}, rowOf,
                     "There are no calendars. \"carillon calendar set\" makes one.");
}

Result<> showCalendar(Invocation &invocation)
{
    const Result<Calendar> calendar = findCalendar(invocation);
    if (!calendar)
        return calendar.error();
    if (invocation.has("json"))
        printJson(*calendar);
    else
        print(listOfDays(invocation.has("workdays") ? calendar->workdays : calendar->holidays).toUtf8());
    return {};
}

Result<> setCalendar(Invocation &invocation)
{
    const Result<Calendar> known = findCalendar(invocation);
    if (!known && known.error().code != ErrorCode::NotFound)
        return known.error();
    Calendar calendar = known ? *known : Calendar{invocation.arguments().constFirst()};
    if (const Result<> read = invocation.read("weekend", parseWeekend, calendar.weekend); !read)
        return read;

    const QDate today = TimeZone().dayOf(invocation.clock().now());
    std::optional<CalendarFile> holidays;
    std::optional<CalendarFile> workdays;
    for (const auto &[option, file] : {std::pair{u"holidays"_s, &holidays}, {"workdays", &workdays}}) {
        if (const Result<> read = invocation.has(option)
                ? assignFrom(CalendarFile::read(invocation.value(option), today), *file)
                : Result<>();
            !read)
            return read;
    }
    takeDays(calendar, holidays, workdays, invocation.has("add"));

    const Result<Calendar> saved = invocation.call(&ApiClient::saveCalendar, calendar);
    if (!saved)
        return saved.error();
    printLine(u"Saved calendar %1: %2 holidays, %3 extra workdays"_s.arg(saved->name)
                  .arg(saved->holidays.size())
                  .arg(saved->workdays.size()));
    return {};
}

Result<> deleteCalendar(Invocation &invocation)
{
    const QString name = invocation.arguments().constFirst();
    return confirm(invocation.call(&ApiClient::deleteCalendar, name), "Deleted calendar " + name);
}

} // namespace

std::vector<Command> calendarCommands()
{
    return {{"calendars", {}, "List calendars", {}, {jsonOption(), csvOption()}, listCalendars},
            {"calendar show",
             {"NAME"},
             "Print a calendar's holidays",
             {},
             {{"workdays", "Print its extra working days instead."}, jsonOption()},
             showCalendar},
            {"calendar set",
             {"NAME"},
             "Create or change a calendar",
             "A file is in iCalendar format, or has a date or a range such as 2027-10-01..2027-10-07 on each line.",
             {{"holidays", "The days off.", "FILE"},
              {"workdays", "The weekend days that are worked.", "FILE"},
              {"weekend", "A comma list. Default: sat,sun.", "DAYS"},
              {"add", "Keep the days that the calendar has."}},
             setCalendar},
            {"calendar delete", {"NAME"}, "Delete a calendar that no job uses", {}, {}, deleteCalendar}};
}

} // namespace carillon
