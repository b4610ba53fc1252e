#include "backfilling.h"
#include "calendarkeeping.h"
#include "freezing.h"
#include "jobrules.h"
#include "planstore.h"
#include "routes.h"
#include "scoping.h"

namespace carillon {

namespace {

constexpr int mostEndedBackfills = 100;

void listCalendars(const Services &services, const ApiCall &call, const Nothing &)
{
    services.read(call, [](Database &database, const Rights &) { return asPage(PlanStore(database).calendars()); });
}

void postCalendar(const Services &services, const ApiCall &call, const Calendar &given)
{
    Calendar calendar = given;
    if (const Result<> valid = checkAndTidy(calendar))
        services.change<Calendar>(call, saveCalendar, calendar);
    else
        call.fail(valid.error());
}

void removeCalendar(const Services &services, const ApiCall &call, const CalendarName &calendar)
{
    services.change<void>(call, deleteCalendar, calendar.name);
}

void listFreezes(const Services &services, const ApiCall &call, const Nothing &)
{
    services.change<Page<FreezeStatus>>(call, [](SchedulerState &state, const Actor &actor) {
        return Page<FreezeStatus>{describeFreezes(state, actor.rights)};
    });
}

void postFreeze(const Services &services, const ApiCall &call, const NewFreeze &request)
{
    services.change<FreezeStatus>(call, freeze, request);
}

void postThaw(const Services &services, const ApiCall &call, const Thaw &request)
{
    services.change<void>(call, thaw, call.id<FreezeId>(), request);
}

void postBulk(const Services &services, const ApiCall &call, const BulkRequest &request)
{
    services.change<BulkTally>(call, actOnJobs, request);
}

void getBackfill(const Services &services, const ApiCall &call, const BackfillRequest &request)
{
    services.change<BackfillPreview>(call, previewBackfill, call.id<JobId>(), request);
}

void postBackfill(const Services &services, const ApiCall &call, const BackfillRequest &request)
{
    services.change<Backfill>(call, startBackfill, call.id<JobId>(), request);
}

void listBackfills(const Services &services, const ApiCall &call, const Nothing &)
{
    services.read(call, [](Database &database, const Rights &rights) {
        return asPage(PlanStore(database).backfills(rights, mostEndedBackfills));
    });
}

void postCancel(const Services &services, const ApiCall &call, const Nothing &)
{
    services.change<Backfill>(call, cancelBackfill, call.id<BackfillId>());
}

} // namespace

void addPlanRoutes(RouteTable &table, const Services &services)
{
    table.add({"GET", "/v1/calendars", handler(services, listCalendars)});
    table.add({"POST", "/v1/calendars", handler(services, postCalendar), Access::Administrator});
    table.add({"POST", "/v1/calendars/delete", handler(services, removeCalendar), Access::Administrator});
    table.add(readingScheduler({"GET", "/v1/freezes", handler(services, listFreezes)}));
    table.add({"POST", "/v1/freezes", handler(services, postFreeze)});
    table.add({"POST", "/v1/freezes/{}/thaw", handler(services, postThaw)});
    table.add({"POST", "/v1/jobs/bulk", handler(services, postBulk)});
    table.add(readingScheduler({"GET", "/v1/jobs/{}/backfill", handler(services, getBackfill)}));
    table.add({"POST", "/v1/jobs/{}/backfill", handler(services, postBackfill)});
    table.add({"GET", "/v1/backfills", handler(services, listBackfills)});
    table.add({"POST", "/v1/backfills/{}/cancel", handler(services, postCancel)});
}

} // namespace carillon
