#include "benchmarks.h"

#include "deployment.h"
#include "mariadb.h"
#include "nuisance.h"
#include "schedulerrig.h"
#include "sinkprocess.h"

namespace carillon {

namespace {

qint64 storedSuccesses(Deployment &site, Instant since)
{
    const auto totals = outcomeOf<Page<RunTotal>>(
        [&](auto context, auto done) { site.api().totals({since, since + 2h}, context, done); });
    qint64 successes = 0;
    for (const RunTotal &total : must(totals).items)
        successes += total.state == RunState::Succeeded ? total.count : 0;
    return successes;
}

} // namespace

void benchFires(Report &report, const FireLoad &load)
{
    std::optional<MariaDb> mariaDb;
    Deployment site(load.database == SqlDialect::MySql ? QStringList{"--database", mariaDb.emplace().createDatabase()}
                                                       : QStringList());
    const Instant start = SystemClock().now();
    writeFile(site.path("bench.yaml"), "jobs:\n" + sinkJobs(load.jobs, 10, "bench", load.isBurst));

    SinkProcess sink(site, load.jobs, load.jobs <= 10'000 ? 5s : 25s);
    const double applying = millisecondsOf([&] { site.ok({"apply", site.path("bench.yaml")}); });
    report.atMost(u"apply %1 jobs"_s.arg(load.jobs), applying / 1000, std::max(15.0 * load.jobs / 100'000, 2.0), "s");
    std::optional<Nuisance> nuisance;
    if (load.isPestered)
        nuisance.emplace(site.port(), testAdminToken.toLatin1(), 500);
    const SinkProcess::Tally tally = sink.waitForTally();
    report.note("fires", tally.fired / SinkProcess::usualWindow.count(), "a second");
    report.atMost("missed", tally.missed, 0, "fires");
    report.atMost("doubled", tally.doubled, 0, "fires");
    report.atMost("early", tally.early, 0, "fires");
    report.atMost("results not taken", tally.unreported, 0, "runs");
    report.atLeast("results stored", double(storedSuccesses(site, start)), tally.due, "runs");
    report.note("lateness, p50", tally.p50, "ms");
    report.atMost("lateness, p99", tally.p99, load.p99Target, "ms");
    if (nuisance)
        report.note("oversized requests refused", nuisance->refusals(), "requests");
    report.note("admin's memory", double(site.admin().memory("VmRSS")) / 1024, "MB");
}

void benchMonth(Report &report)
{
    SchedulerRig rig("2027-03-01T00:00:00+01:00");
    rig.list({"a"});
    rig.automaticResult = RunState::Succeeded;
    rig.apply({"name: nightly, schedule: {cron: '0 30 2 * * ?', zone: Europe/Berlin}",
               "name: hourly, schedule: {cron: '0 30 * * * ?', zone: Europe/Berlin}"});
    const double stepping = millisecondsOf([&] {
        for (rig.clock.advance(30min); rig.clock.now() < at("2027-04-01T00:00:00+02:00"); rig.clock.advance(30min))
            rig.step();
    });
    report.atLeast("fires, each stored with its result", double(rig.triggers.size()), 774, "fires");
    report.atMost("March in Berlin, on a manual clock and SQLite", stepping, 1000, "ms");
}

} // namespace carillon
