#include "benchmarks.h"

#include "deployment.h"

#include <carillon/executor.h>

#include <QCoreApplication>

#include <spawn.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

namespace carillon {

namespace {

/// Runs a second, through admin and executor to the stored result, for `jobs` jobs that are all due at once.
double rateOfBurst(Deployment &site, int jobs, const QByteArray &work)
{
    const Instant due = std::chrono::ceil<std::chrono::seconds>(SystemClock().now() + 3s + jobs * 100us);
    QByteArray file = "jobs:\n";
    for (int job = 0; job < jobs; ++job)
        file += "- {name: j" + QByteArray::number(job) + ", group: g, schedule: {at: '" + formatInstant(due).toLatin1()
            + "'}, " + work + "}\n";
    site.apply(file);

    const auto anyIn = [&](const RunQuery &query) {
        return !must(outcomeOf<Page<Run>>([&](auto context, auto done) {
                    site.api().runs(query, context, done);
                })).items.empty();
    };
    waitUntil([&] { return anyIn({.ids = IdSet::of({jobs})}) && !anyIn({.states = openStates, .limit = 1}); },
              "the runs to end", 2min);
    const Duration taken = SystemClock().now() - due;
    if (anyIn({.states = {RunState::Failed}}) || anyIn({.states = {RunState::Lost}})
        || anyIn({.states = {RunState::Missed}}))
        abandon("not every run succeeded:\n" + QString::fromUtf8(site.ok({"runs"})));
    return 1000.0 * jobs / double(taken.count());
}

double rateOfBareSpawns(const QString &script, int threads)
{
    constexpr int spawnsEach = 1000;
    const auto spawnInTurn = [path = script.toStdString()]() mutable {
        std::string program = "/bin/bash";
        const std::array<char *, 3> arguments{program.data(), path.data(), nullptr};
        for (int spawn = 0; spawn < spawnsEach; ++spawn) {
            if (pid_t child = 0; posix_spawn(&child, arguments[0], nullptr, nullptr, arguments.data(), environ) == 0)
                waitpid(child, nullptr, 0);
        }
    };
    return 1000.0 * spawnsEach * threads / millisecondsOf([&] {
               std::vector<std::jthread> loops(threads);
               std::ranges::generate(loops, [&] { return std::jthread(spawnInTurn); });
           });
}

} // namespace

int serveEmptyHandler(int argc, char **argv)
{
    Executor executor;
    executor.addHandler("noop", [](RunContext &) {});
    return executor.run(argc, argv);
}

void benchHandlerRuns(Report &report)
{
    Deployment site;
    const RunningExecutor &executor = site.addExecutor("g", {}, {}, QCoreApplication::applicationFilePath());
    report.atLeast("50,000 empty handler runs, to the stored result", rateOfBurst(site, 50'000, "handler: noop"),
                   15'000, "a second");
    report.note("executor's peak memory", double(executor.process->memory("VmHWM")) / 1024, "MB");
}

void benchScriptRuns(Report &report)
{
    Deployment site;
    site.addExecutor("g");
    writeFile(site.path("true.sh"), "true");
    const double bare = rateOfBareSpawns(site.path("true.sh"), 1);
    report.note("one bare posix_spawn loop of bash", bare, "a second");
    report.note("one such loop for each core", rateOfBareSpawns(site.path("true.sh"), QThread::idealThreadCount()),
                "a second");
    report.atLeast("5,000 runs of the script true, to the stored result",
                   rateOfBurst(site, 5000, "script: {source: 'true'}"), std::round(0.75 * bare), "a second");
}

} // namespace carillon
