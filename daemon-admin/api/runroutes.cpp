#include "routes.h"

#include "actions.h"
#include "jobrules.h"
#include "runsearch.h"
#include "totalsstore.h"
#include "visibility.h"

#include <QCryptographicHash>

namespace carillon {

namespace {

/// Scoped to the user and the path, so that two callers or two jobs with the same key do not meet.
QString actionKeyOf(const ApiCall &call)
{
    const QByteArray key = headerValue(call.request.headers, "Idempotency-Key");
    if (key.isEmpty())
        return {};
    const QByteArray scoped = QByteArray::number(call.actor.user.value) + '\n' + call.request.path + '\n' + key;
    return QString::fromLatin1(QCryptographicHash::hash(scoped, QCryptographicHash::Sha256).toHex());
}

void listRuns(const Services &services, const ApiCall &call, const RunQuery &query)
{
    services.read(call, [query](Database &database, const Rights &rights) {
        Result<Page<Run>> page = RunSearch(database, rights).page(query);
        const Result<> hidden = page ? hideLinks(page->items, rights, database) : Result<>();
        return hidden ? std::move(page) : hidden.error();
    });
}

void listRecent(const Services &services, const ApiCall &call, const RecentQuery &query)
{
    services.read(call, [query](Database &database, const Rights &rights) {
        return RunSearch(database, rights).recentFires(query);
    });
}

void showRun(const Services &services, const ApiCall &call, const Nothing &)
{
    services.read(call, [id = call.id<RunId>()](Database &database, const Rights &rights) {
        return withLinksHidden(RunStore(database).find(id, rights), rights, database);
    });
}

void listTotals(const Services &services, const ApiCall &call, const TotalsQuery &query)
{
    services.read(call, [query](Database &database, const Rights &rights) {
        return TotalsStore(database).totals(query, rights);
    });
}

void runJob(const Services &services, const ApiCall &call, const RunRequest &request)
{
    if (const Result<> param = checkParam(request.param.value_or(QString())); !param) {
        call.fail(param.error().within("param"));
        return;
    }
    services.change<Run>(call, startRun, call.id<JobId>(), request, actionKeyOf(call));
}

void rerunFire(const Services &services, const ApiCall &call, const RerunRequest &request)
{
    services.change<Run>(call, rerun, call.id<RunId>(), request, actionKeyOf(call));
}

void markFire(const Services &services, const ApiCall &call, const SuccessMark &mark)
{
    services.change<Run>(call, markSucceeded, call.id<RunId>(), mark, actionKeyOf(call));
}

void killOne(const Services &services, const ApiCall &call, const KillRequest &request)
{
    services.change<Run>(call, killById, call.id<RunId>(), request);
}

void killAll(const Services &services, const ApiCall &call, const Nothing &)
{
    services.change<KillTally>(call, killJob, call.id<JobId>());
}

} // namespace

void addRunRoutes(RouteTable &table, const Services &services)
{
    table.add({"POST", "/v1/jobs/{}/run", handler(services, runJob)});
    table.add({"POST", "/v1/jobs/{}/kill", handler(services, killAll)});
    table.add({"GET", "/v1/runs", handler(services, listRuns)});
    table.add({"GET", "/v1/runs/recent", handler(services, listRecent)});
    table.add({"GET", "/v1/runs/{}", handler(services, showRun)});
    table.add({"POST", "/v1/runs/{}/kill", handler(services, killOne)});
    table.add({"POST", "/v1/runs/{}/rerun", handler(services, rerunFire)});
    table.add({"POST", "/v1/runs/{}/succeed", handler(services, markFire)});
    table.add({"GET", "/v1/totals", handler(services, listTotals)});
}

} // namespace carillon
