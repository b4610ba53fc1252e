#include "benchmarks.h"

#include "deployment.h"

#include <QCoreApplication>

namespace carillon {

namespace {

/// A root, its children, and a join for each hundred of them.
QByteArray wideFlow(const QByteArray &root, int children)
{
    QByteArray file = "jobs:\n";
    const auto add = [&](const QByteArray &name, const QByteArrayList &parents) {
        file += "- {name: " + name + ", group: g, handler: noop, labels: [" + root + "], after: {jobs: ["
            + parents.join(',') + "]}}\n";
    };
    file += "- {name: " + root + ", group: g, handler: noop}\n";
    QByteArrayList batch;
    QByteArrayList joins;
    for (int child = 1; child <= children; ++child) {
        batch.append(root + '-' + QByteArray::number(child));
        add(batch.last(), {root});
        if (child % 100 == 0) {
            joins.append(batch.last() + "-join");
            add(joins.last(), std::exchange(batch, {}));
        }
    }
    add(root + "-end", joins);
    return file;
}

void timeFlow(Report &report, Deployment &site, int children)
{
    const QString root = u"flow%1"_s.arg(children);
    site.apply(wideFlow(root.toLatin1(), children));
    const auto runFlow = [&] {
        site.startRun(root);
        waitUntil([&] { return statesOf(site.runsOf(root + "-end")) == "succeeded"; }, "the flow's end", 5min);
    };
    report.note(u"a flow of %1 jobs, to its last join"_s.arg(children), millisecondsOf(runFlow), "ms");
    report.note("  carillon flow", millisecondsOf([&] { site.ok({"flow", root}); }), "ms");
    report.note("  carillon stop --label", millisecondsOf([&] { site.ok({"stop", "--label", root}); }), "ms");
}

void timeBackfill(Report &report, Deployment &site, int hours)
{
    const QStringList command{"backfill", "hourly", "--from", u"%1h"_s.arg(hours), "--concurrency", "10"};
    report.note(u"a backfill of %1 hours: its preview"_s.arg(hours), millisecondsOf([&] { site.ok(command); }), "ms");
    report.note("  its fires", millisecondsOf([&] { site.ok(command + QStringList{"--yes", "--wait"}); }), "ms");
    report.atMost("  carillon why", millisecondsOf([&] { site.ok({"why", "hourly", "2d"}); }), 100, "ms");
}

} // namespace

void benchPlanning(Report &report)
{
    Deployment site;
    site.addExecutor("g", {}, {}, QCoreApplication::applicationFilePath());
    for (const int children : {500, 5000})
        timeFlow(report, site, children);

    site.apply("calendars: [{name: days, holidays: [2026-01-01]}]\n"
               "jobs: [{name: hourly, group: g, handler: noop, schedule: {cron: '@hourly', zone: Europe/Berlin}, "
               "calendar: {name: days, days: not-holidays}, paramTemplate: true, param: '{{due-1d:yyyyMMddHH}}'}]");
    for (const int hours : {5000, 50'000})
        timeBackfill(report, site, hours);

    const auto freezeAndThaw = [&] {
        site.ok({"freeze", "--all", "--reason", "a benchmark", "--wait"});
        site.ok({"thaw", "1"});
    };
    report.atMost("carillon freeze --wait, and thaw", millisecondsOf(freezeAndThaw), 100, "ms");
}

} // namespace carillon
