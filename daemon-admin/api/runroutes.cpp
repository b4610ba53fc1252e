#include "routes.h"

#include "actions.h"
#include "jobrules.h"
#include "runstore.h"

#include <QCryptographicHash>

namespace carillon {

namespace {

/// Scoped to the user and the path, so that two callers or two jobs with the same key do not meet.
QString actionKeyOf(const ApiCall &call)
{
    const QByteArray key = headerValue(call.request.headers, "Idempotency-Key");
    if (key.isEmpty())
        return {};
    const QByteArray scoped = call.caller.user.toUtf8() + '\n' + call.request.path + '\n' + key;
    return QString::fromLatin1(QCryptographicHash::hash(scoped, QCryptographicHash::Sha256).toHex());
}

void listRuns(const Services &services, const ApiCall &call, const RunQuery &query)
{
    services.read(call, [query](Database &database) { return RunStore(database).page(query); });
}

void showRun(const Services &services, const ApiCall &call, const Nothing &)
{
    services.read(call, [id = call.id<RunId>()](Database &database) { return RunStore(database).find(id); });
}

void listTotals(const Services &services, const ApiCall &call, const TotalsQuery &query)
{
    services.read(call, [query](Database &database) { return RunStore(database).totals(query); });
}

void runJob(const Services &services, const ApiCall &call, const RunRequest &request)
{
    if (const Result<> param = checkParam(request.param.value_or(QString())); !param) {
        call.fail(param.error().within("param"));
        return;
    }
    services.change<Run>(call, [id = call.id<JobId>(), request, key = actionKeyOf(call)](SchedulerState &state) {
        return startRun(state, id, request, key);
    });
}

void rerunFire(const Services &services, const ApiCall &call, const Nothing &)
{
    services.change<Run>(call, [id = call.id<RunId>(), key = actionKeyOf(call)](SchedulerState &state) {
        return rerun(state, id, key);
    });
}

void killOne(const Services &services, const ApiCall &call, const KillRequest &request)
{
    services.change<Run>(call,
                         [id = call.id<RunId>(), request](SchedulerState &state) { return kill(state, id, request); });
}

} // namespace

void addRunRoutes(RouteTable &table, const Services &services)
{
    table.add({"POST", "/v1/jobs/{}/run", handler(services, runJob)});
    table.add({"GET", "/v1/runs", handler(services, listRuns)});
    table.add({"GET", "/v1/runs/{}", handler(services, showRun)});
    table.add({"POST", "/v1/runs/{}/kill", handler(services, killOne)});
    table.add({"POST", "/v1/runs/{}/rerun", handler(services, rerunFire)});
    table.add({"GET", "/v1/totals", handler(services, listTotals)});
}

} // namespace carillon
