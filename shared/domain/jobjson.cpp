#include "jobjson.h"

#include "schedulefields.h"

namespace carillon {

namespace {

Result<Schedule> scheduleFrom(const ScheduleFields &fields)
{
    const int kinds = int(bool(fields.cron)) + int(bool(fields.every)) + int(bool(fields.delay)) + int(bool(fields.at));
    if (kinds != 1)
        return Error::invalid("give exactly one of cron, every, delay and at; leave the schedule out for a manual job");

    const bool needsZone = fields.cron || (fields.at && !parseInstant(*fields.at));
    const Result<TimeZone> localZone = needsZone && !fields.zone ? TimeZone::system() : TimeZone();
    const Result<TimeZone> zone = fields.zone ? TimeZone::named(*fields.zone) : localZone;
    if (!zone)
        return zone.error().within("zone");

    if (fields.every)
        return EverySchedule{*fields.every};
    if (fields.delay)
        return DelaySchedule{*fields.delay};
    if (fields.at) {
        const Result<Instant> time = zone->parseTime(*fields.at);
        return time ? Result<Schedule>(AtSchedule{*time}) : time.error().within("at");
    }
    const Result<CronSchedule> cron = CronSchedule::parse(*fields.cron, *zone);
    return cron ? Result<Schedule>(*cron) : cron.error().within("cron");
}

} // namespace

void JsonCodec<Schedule>::write(JsonWriter &out, const Schedule &schedule)
{
    ScheduleFields fields;
    if (const auto *cron = std::get_if<CronSchedule>(&schedule))
        fields = {.cron = cron->expression(), .zone = cron->zone().name()};
    else if (const auto *every = std::get_if<EverySchedule>(&schedule))
        fields.every = every->period;
    else if (const auto *delay = std::get_if<DelaySchedule>(&schedule))
        fields.delay = delay->pause;
    else if (const auto *at = std::get_if<AtSchedule>(&schedule))
        fields.at = formatInstant(at->time);
    JsonCodec<ScheduleFields>::write(out, fields);
}

Result<> JsonCodec<Schedule>::read(const QJsonValue &json, Schedule &schedule, UnknownKeys unknown)
{
    if (!json.isObject())
        return wrongJsonType(R"(its kind and value, such as {cron: "0 30 2 * * ?"} or {every: 30s})", json);
    const Result<ScheduleFields> fields = fromJson<ScheduleFields>(json, unknown);
    return fields ? assignFrom(scheduleFrom(*fields), schedule) : fields.error();
}

} // namespace carillon
