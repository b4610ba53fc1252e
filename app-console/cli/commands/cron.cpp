#include "commandtable.h"

namespace carillon {

namespace {

Result<> printFires(Invocation &invocation)
{
    const Result<TimeZone> zone =
        invocation.has("zone") ? TimeZone::named(invocation.value("zone")) : TimeZone::system();
    if (!zone)
        return zone.error().within("--zone");
    const Result<CronSchedule> schedule = CronSchedule::parse(invocation.arguments().constFirst(), *zone);
    if (!schedule)
        return schedule.error();
    const Result<Instant> after =
        invocation.has("after") ? zone->parseTime(invocation.value("after")) : invocation.clock().now();
    if (!after)
        return after.error().within("--after");
    const Result<qint64> count = invocation.number("count", 5, 0, 1'000'000);
    if (!count)
        return count.error();

    QStringList times;
    for (std::optional<Instant> due = *after; times.size() < *count && (due = schedule->nextAfter(*due));)
        times.append(formatInstant(*due));
    if (invocation.has("json"))
        printJson(times);
    else if (!times.isEmpty())
        print(times.join(u'\n').toUtf8() + '\n');
    return {};
}

} // namespace

Command cronCommand()
{
    return {"cron",
            {"EXPR"},
            "Print the next times of a cron expression, in UTC",
            "EXPR has Quartz's six or seven fields (\"0 30 2 * * ?\"), a crontab's five (\"30 2 * * *\"), or is a\n"
            "nickname (@daily). This needs no admin.",
            {{"zone", "The expression's time zone. Default: this machine's.", "ZONE"},
             {"after", "Start after this time. Default: now.", "TIME"},
             {"count", "How many times. Default: 5.", "N"},
             jsonOption()},
            printFires,
            Needs::NoAdmin};
}

} // namespace carillon
