#include "benchmarks.h"
#include "mariadb.h"
#include "sinkprocess.h"
#include "storm.h"
#include "testing.h"

#include <csignal>

namespace carillon {

namespace {

constexpr int period = 30;

/// The worst p99 lateness among nine executors, each with a group of its own, while the tenth answers or does not.
double latenessOfNine(bool isTenthSilent)
{
    constexpr int jobsOfEach = 1000;
    MariaDb mariaDb;
    Deployment site({"--database", mariaDb.createDatabase()});
    std::deque<SinkProcess> sinks;
    QByteArray file = "jobs:\n";
    for (int index = 0; index < 10; ++index) {
        const QByteArray group = "group-" + QByteArray::number(index);
        sinks.emplace_back(site, jobsOfEach, 5s, QString::fromLatin1(group));
        file += sinkJobs(jobsOfEach, 10, group);
    }
    site.apply(file);
    // The system still accepts connections for a stopped process.
    sinks.front().waitIntoWindow(2500ms);
    if (isTenthSilent)
        sinks.back().process().sendSignal(SIGSTOP);

    double worst = 0;
    for (int index = 0; index < 9; ++index) {
        const SinkProcess::Tally tally = sinks[index].waitForTally();
        if (tally.missed + tally.doubled > 0)
            abandon("a healthy executor's fires were missed or doubled");
        worst = std::max(worst, tally.p99);
    }
    return worst;
}

} // namespace

void benchUpset(Report &report, const UpsetLoad &load)
{
    std::optional<MariaDb> mariaDb;
    const QStringList flags = load.database == SqlDialect::MySql
        ? QStringList{"--database", mariaDb.emplace().createDatabase()}
        : QStringList();
    Deployment site(flags);
    if (load.hasStandby)
        site.addAdmin(flags);
    SinkProcess sink(site, load.jobs, load.jobs > 50'000 ? 30s : 8s);
    site.apply("jobs:\n" + sinkJobs(load.jobs, period));

    // Just after the second, when its fires are stored and on their way.
    sink.waitIntoWindow(5s + 12ms);
    switch (load.upset) {
    case UpsetLoad::Upset::Kill:
        site.admin().crash();
        if (!load.hasStandby)
            site.startAdmin();
        break;
    case UpsetLoad::Upset::RollingRestart:
        for (int index = 0; index < 2; ++index) {
            // The second stop comes just before fires are due.
            sink.waitIntoWindow(index * 19'990ms);
            site.admins()[index].process->stop();
            site.admins()[index].start();
        }
        break;
    case UpsetLoad::Upset::Outage:
        mariaDb->crash();
        QTest::qWait(10'000);
        mariaDb->start();
        break;
    }

    const SinkProcess::Tally tally = sink.waitForTally();
    report.note("due", tally.due, "fires");
    report.atMost("missed", tally.missed, 0, "fires");
    report.atMost("doubled", tally.doubled, 0, "fires");
    report.atMost("results not taken", tally.unreported, 0, "runs");
    report.atMost("latest fire", tally.latest, double(load.latest.count()), "ms");
}

void benchSilentExecutor(Report &report)
{
    const double usual = latenessOfNine(false);
    report.note("p99 lateness of nine executors, the tenth answering", usual, "ms");
    // Two runs of the same load differ by up to a half.
    report.atMost("the same, the tenth silent", latenessOfNine(true), usual * 1.5, "ms");
}

void benchLongAbsence(Report &report)
{
    MariaDb mariaDb;
    const QStringList flags{"--database", mariaDb.createDatabase()};
    Deployment site(flags);
    site.addAdmin(flags);
    site.addExecutor("g");
    site.apply("jobs: [{name: j, group: g, retries: 1, script: {source: 'echo >> @DIR@/starts; sleep 130'}}]");
    const RunId run = site.startRun("j");
    site.waitForState(run, RunState::Running);
    for (RunningAdmin &admin : site.admins())
        admin.process->crash();
    QTest::qWait(100'000);
    for (RunningAdmin &admin : site.admins())
        admin.start();

    site.waitForFire(run, 60s);
    report.atLeast("a 130 s run across 100 s with no admin succeeded", statesOf(site.runsOf("j")) == "succeeded", 1,
                   "time");
    report.atMost("it started", double(readFile(site.path("starts")).size()), 1, "time");
}

void benchFaults(Report &report, SqlDialect database)
{
    const auto seed = quint32(qEnvironmentVariableIntValue("FAULT_SEED"));
    const auto [faults, edits, findings] = Storm{database, database == SqlDialect::MySql ? 9 : 6, seed + 1, true}.run();
    report.atLeast("faults", double(faults.size()), database == SqlDialect::MySql ? 200 : 30, "faults");
    report.note("acknowledged edits", edits, "edits");
    report.note("due times", double(findings.dueTimes), "fires");
    report.atLeast("succeeded", double(findings.succeeded),
                   double(findings.dueTimes) * Findings::leastPercentSucceeded / 100, "fires");
    for (const auto &[outcome, count] : findings.otherOutcomes)
        report.note(outcome, double(count), "fires");
    report.atMost("due times unaccounted for", double(findings.unaccounted.size()), 0, "fires");
    report.atMost("records with no due time or start", double(findings.unfounded.size()), 0, "runs");
    report.atMost("started twice on a Carillon executor", double(findings.doubled.size()), 0, "runs");
    report.atMost("started twice on a stock executor", double(findings.doubledOnStock.size()), 0, "runs");
    report.atMost("results lost", double(findings.lostResults.size()), 0, "runs");
    report.atMost("edits lost", double(findings.lostEdits.size()), 0, "edits");
    if (!findings.faults().isEmpty())
        qInfo().noquote() << faults.join(u'\n') << '\n' << findings.faults();
}

} // namespace carillon
