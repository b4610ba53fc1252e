#include "benchmarks.h"

#include "deployment.h"
#include "mariadb.h"
#include "nuisance.h"
#include "schedulerrig.h"

#include <QJsonDocument>

namespace carillon {

namespace {

constexpr int period = 10;
constexpr int measuredSeconds = 30;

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

QByteArray jobFileFor(const FireLoad &load)
{
    QByteArray file = "jobs:\n";
    for (int job = 0; job < load.jobs; ++job) {
        const QByteArray phase = QByteArray::number(load.isBurst ? 0 : job % period);
        file += "  - name: job-" + QByteArray::number(job) + "\n    group: bench\n    handler: noop\n    param: 10 "
            + phase + "\n    schedule: {cron: \"" + phase + "/10 * * * * ?\", zone: Europe/Berlin}\n";
    }
    return file;
}

void benchFires(Report &report, const FireLoad &load)
{
    std::optional<MariaDb> mariaDb;
    Deployment site(load.database == SqlDialect::MySql ? QStringList{"--database", mariaDb.emplace().createDatabase()}
                                                       : QStringList());
    const Instant start = SystemClock().now();
    writeFile(site.path("bench.yaml"), jobFileFor(load));

    ChildProcess sink(buildPath("tests/sink"),
                      {"--admin", QString::number(site.port()), "--jobs", QString::number(load.jobs), "--listen",
                       QString::number(freePort()), "--token", testExecutorToken, "--warmup",
                       load.jobs <= 10'000 ? u"5"_s : u"25"_s, "--seconds", QString::number(measuredSeconds)});
    waitUntil([&] { return site.ok({"executors"}).contains("online"); }, "the sink");
    const double applying = millisecondsOf([&] { site.ok({"apply", site.path("bench.yaml")}); });
    report.atMost(u"apply %1 jobs"_s.arg(load.jobs), applying / 1000, std::max(15.0 * load.jobs / 100'000, 2.0), "s");
    std::optional<Nuisance> nuisance;
    if (load.isPestered)
        nuisance.emplace(site.port(), testAdminToken.toLatin1(), 500);
    if (sink.waitForExit(3min) != 0)
        abandon("the sink saw no fire: " + sink.errors());

    const QJsonObject tally = QJsonDocument::fromJson(sink.output()).object();
    report.note("fires", tally["fired"].toDouble() / measuredSeconds, "a second");
    report.atMost("missed", std::abs(tally["missed"].toDouble()), 0, "fires");
    report.atMost("doubled", tally["duplicates"].toDouble() + tally["resent"].toDouble(), 0, "fires");
    report.atMost("early", tally["early"].toDouble(), 0, "fires");
    report.atMost("results not taken", tally["unreported"].toDouble(), 0, "runs");
    report.atLeast("results stored", double(storedSuccesses(site, start)), tally["due"].toDouble(), "runs");
    report.note("lateness, p50", tally["late_p50_ms"].toDouble(), "ms");
    report.atMost("lateness, p99", tally["late_p99_ms"].toDouble(), load.p99Target, "ms");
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
