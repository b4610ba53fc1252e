#include "benchmarks.h"

#include "consoledriver.h"

#include <cstdio>
#include <print>

using namespace carillon;

namespace {

struct Benchmark
{
    QString name;
    std::function<void(Report &)> run;
};

std::vector<Benchmark> allBenchmarks()
{
    std::vector<Benchmark> all{
        {"month", benchMonth},
        {"clients", benchClients},
        {"planning", benchPlanning},
        {"import-sqlite", [](Report &report) { benchImport(report, SqlDialect::Sqlite); }},
        {"import-mariadb", [](Report &report) { benchImport(report, SqlDialect::MySql); }},
        {"retention-sqlite", [](Report &report) { benchRetention(report, SqlDialect::Sqlite); }},
        {"retention-mariadb", [](Report &report) { benchRetention(report, SqlDialect::MySql); }},
        {"log-large", benchLargeLog},
        {"log-latency", benchLogLatency},
        {"executor-handler", benchHandlerRuns},
        {"executor-script", benchScriptRuns},
        {"console-start", benchConsoleStart},
        {"console-log", benchConsoleLog},
        {"console-under-fire", benchConsoleUnderFire},
        {"console-lists-sqlite", [](Report &report) { benchConsoleLists(report, SqlDialect::Sqlite); }},
        {"console-lists-mariadb", [](Report &report) { benchConsoleLists(report, SqlDialect::MySql); }}};
    for (const SqlDialect database : {SqlDialect::Sqlite, SqlDialect::MySql}) {
        const auto add = [&](const QString &name, const FireLoad &load) {
            all.push_back({name + (database == SqlDialect::Sqlite ? u"-sqlite"_s : u"-mariadb"_s),
                           [load](Report &report) { benchFires(report, load); }});
        };
        add("fires-10k", {database, 100'000, false, 1000});
        add("fires-20k", {database, 200'000, false, 1000});
        add("pestered", {database, 10'000, false, 250, true});
        add("burst-1k", {database, 1000, true, 60});
    }

    using Upset = UpsetLoad::Upset;
    const auto add = [&](const QString &name, const UpsetLoad &load) {
        all.push_back({"upset-" + name, [load](Report &report) { benchUpset(report, load); }});
    };
    add("takeover", {Upset::Kill, 5s});
    add("rolling", {Upset::RollingRestart, 1s});
    add("large-rolling", {Upset::RollingRestart, 1s, true, SqlDialect::MySql, 210'000});
    add("outage", {Upset::Outage, 15s});
    add("restart-mariadb", {Upset::Kill, 5s, false});
    add("restart-sqlite", {Upset::Kill, 5s, false, SqlDialect::Sqlite});
    all.push_back({"upset-silent", benchSilentExecutor});
    all.push_back({"upset-absence", benchLongAbsence});
    all.push_back({"faults-sqlite", [](Report &report) { benchFaults(report, SqlDialect::Sqlite); }});
    all.push_back({"faults-mariadb", [](Report &report) { benchFaults(report, SqlDialect::MySql); }});
    return all;
}

} // namespace

int main(int argc, char **argv)
{
    if (argc > 1 && argv[1] == std::string_view("--data"))
        return serveEmptyHandler(argc, argv);

    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const ThrowawayHome home;
    const QApplication application(argc, argv);
    const QString prefix = QCoreApplication::arguments().value(1);
    Report report;
    QStringList names;
    bool hasRunAny = false;
    for (const Benchmark &benchmark : allBenchmarks()) {
        names.append(benchmark.name);
        if (!benchmark.name.startsWith(prefix))
            continue;
        hasRunAny = true;
        std::println("{}", qPrintable(benchmark.name));
        try {
            benchmark.run(report);
        } catch (const std::runtime_error &error) {
            std::println(stderr, "{}", error.what());
            return 1;
        }
    }
    if (!hasRunAny)
        std::println(stderr, "The benchmarks are: {}", qPrintable(names.join(", ")));
    return hasRunAny && report.misses() == 0 ? 0 : 1;
}
