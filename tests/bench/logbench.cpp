#include "benchmarks.h"

#include "deployment.h"

namespace carillon {

namespace {

constexpr qint64 mebibyte = 1 << 20;

/// 1 GiB, the last 50 MiB of it one line.
const QByteArray largeOutput =
    "yes a line of ordinary length, as a job would print | head -c 974M; head -c 50M /dev/zero | tr -c x x";

Finished shell(const Deployment &site, const QString &line)
{
    Finished finished =
        runToEnd("bash", {"-c", "set -o pipefail; " + line, buildPath("bin/carillon")}, site.clientVariables(), 5min);
    if (finished.exitCode != 0)
        abandon(line + ": " + finished.errors);
    return finished;
}

} // namespace

void benchLargeLog(Report &report)
{
    Deployment site;
    RunningExecutor &executor = site.addExecutor("g");
    site.apply("jobs: [{name: j, group: g, script: {source: '" + largeOutput + "'}}]");
    site.admin().stop(); // Its first start has hashed a password, which would hide any smaller peak.
    site.startAdmin();
    const qint64 adminBefore = site.admin().memory("VmHWM");
    const qint64 executorBefore = executor.process->memory("VmHWM");

    const double redirected = millisecondsOf([&] {
        runToEnd("bash", {"-c", '(' + QString::fromLatin1(largeOutput) + ") > " + site.path("plain")}, {}, 5min);
    });
    QFile::remove(site.path("plain"));
    const RunId id = site.startRun("j");
    Finished followed;
    const double following =
        millisecondsOf([&] { followed = shell(site, "/usr/bin/time -f %M $0 logs -f " + id.text() + " | wc -c"); });
    const Run run = site.run(id);
    report.atLeast("bytes followed", followed.output.trimmed().toDouble() / mebibyte, 1024, "MiB");
    report.note("printing 1 GiB into a file", redirected, "ms");
    report.note("printing it as a run that is followed", double((*run.endedAt - *run.startedAt).count()), "ms");
    report.note("until the follower has it all", following, "ms");

    QByteArray tail;
    report.atMost("carillon logs --tail, 1 MiB of the 50 MiB line",
                  millisecondsOf([&] { tail = site.ok({"logs", id.text(), "--tail", QString::number(mebibyte)}); }),
                  1000, "ms");
    if (tail != QByteArray(mebibyte, 'x'))
        abandon("the tail is wrong");
    report.atMost("growth of the admin", double(site.admin().memory("VmHWM") - adminBefore) / 1024, 64, "MB");
    report.atMost("growth of the executor", double(executor.process->memory("VmHWM") - executorBefore) / 1024, 64,
                  "MB");
    report.atMost("the whole follower", followed.errors.trimmed().toDouble() / 1024, 64, "MB");
}

void benchLogLatency(Report &report)
{
    Deployment site;
    site.addExecutor("g");
    site.apply("jobs: [{name: j, group: g, script: {source: 'sleep 1; for i in {1..200}; do echo "
               "${EPOCHREALTIME/[.,]}; sleep 0.0$((RANDOM % 90 + 10)); done'}}]");
    ChildProcess follower(buildPath("bin/carillon"), {"logs", site.startRun("j").text(), "--follow"},
                          site.clientVariables());
    std::vector<double> delays;
    QObject::connect(&follower, &QProcess::readyReadStandardOutput, &follower, [&] {
        const auto now = double(std::chrono::system_clock::now().time_since_epoch() / 1us);
        const QByteArrayList lines = follower.output().split('\n');
        while (std::ssize(delays) < lines.size() - 1)
            delays.push_back((now - lines[std::ssize(delays)].toDouble()) / 1000);
    });
    follower.waitForExit();
    report.atLeast("lines", double(delays.size()), 200, "lines");
    report.note("from echo to carillon logs --follow, p50", percentile(delays, 0.5), "ms");
    report.atMost("from echo to carillon logs --follow, slowest", percentile(delays, 1), 100, "ms");
}

} // namespace carillon
