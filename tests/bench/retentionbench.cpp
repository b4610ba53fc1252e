#include "benchmarks.h"

#include "deployment.h"
#include "historywriter.h"
#include "mariadb.h"
#include "sinkprocess.h"

namespace carillon {

namespace {

constexpr int jobs = 10'000;
constexpr qint64 runs = 10'000'000;
const QString metricsToken = "metrics-token-for-the-benchmark";

/// One half is older than the default retention, and the other will not be for a day.
void writeHistory(const DatabaseAddress &database)
{
    HistoryWriter history(database);
    const Instant now = SystemClock().now();
    for (qint64 number = 0; number < runs; ++number) {
        const Instant due = now - 60 * 24h + Duration(57 * 24h) * number / runs + (number < runs / 2 ? 0h : 72h);
        history.add(number % jobs,
                    {.due = due,
                     .state = number % 200 == 0 ? RunState::Failed : RunState::Succeeded,
                     .executor = "http://10.0.0.1:9999/",
                     .sentAt = due + 5ms,
                     .endedAt = due + 2s});
    }
    history.finish();
}

double removedRuns(const Deployment &site)
{
    const QByteArray name = "\ncarillon_admin_removed_runs_total ";
    const QByteArray metrics =
        site.request({"GET", "metrics", {{"Authorization", "Bearer " + metricsToken.toLatin1()}}}).body;
    return metrics.sliced(metrics.indexOf(name) + name.size()).split('\n').first().toDouble();
}

} // namespace

void benchRetention(Report &report, SqlDialect database)
{
    std::optional<MariaDb> mariaDb;
    const QString url = database == SqlDialect::MySql ? mariaDb.emplace().createDatabase() : QString();
    Deployment site(QStringList{"--metrics-token", metricsToken}
                    + (mariaDb ? QStringList{"--database", url} : QStringList()));
    const auto jobsThatAre = [](const QByteArray &enabled) -> QByteArray {
        return "jobs:\n" + sinkJobs(jobs, 10).replace("- name:", QByteArray("- enabled: " + enabled + "\n    name:"));
    };
    site.apply(jobsThatAre("false"));
    site.admin().stop();
    writeHistory(mariaDb ? must(DatabaseAddress::parse(url))
                         : DatabaseAddress{.name = site.path("admin/carillon.sqlite")});

    // The sink's window is fixed beforehand, and has to hold the whole purge.
    const std::chrono::seconds window = mariaDb ? 120s : 35s;
    site.startAdmin();
    SinkProcess sink(site, jobs, 4s, "bench", window);
    site.apply(jobsThatAre("true"));
    const SystemClock clock;
    const SteadyTime start = clock.steady();
    while (removedRuns(site) < double(runs) / 2 && clock.steady() - start < window)
        QTest::qWait(1000);
    report.atMost("the purge", double((clock.steady() - start).count()) / 1000, double(window.count()), "s");
    sink.waitIntoWindow(window);
    const SinkProcess::Tally tally = sink.waitForTally();
    report.atLeast("runs removed", removedRuns(site), double(runs) / 2, "runs");
    report.note("fires", tally.fired / double(window.count()), "a second");
    report.atMost("missed", tally.missed, 0, "fires");
    report.atMost("lateness, p99", tally.p99, 250, "ms");
    report.note("lateness, the worst", tally.latest, "ms");
    report.note("admin's memory", double(site.admin().memory("VmRSS")) / 1024, "MB");
}

} // namespace carillon
