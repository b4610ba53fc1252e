#pragma once

#include "clock.h"
#include "databaseaddress.h"
#include "report.h"

namespace carillon {

struct FireLoad
{
    SqlDialect database = SqlDialect::Sqlite;
    int jobs = 0;
    bool isBurst = false; ///< All in the same second of the period, and not spread over it.
    double p99Target = 0;
    bool isPestered = false; ///< With 500 stalled connections and a stream of oversized requests.
};

/// Fires on a 30 s period, with one thing going wrong.
struct UpsetLoad
{
    enum class Upset { Kill, RollingRestart, Outage };

    Upset upset = Upset::Kill;
    Duration latest{}; ///< The target for the latest fire.
    bool hasStandby = true;
    SqlDialect database = SqlDialect::MySql;
    int jobs = 30'000;
};

void benchUpset(Report &report, const UpsetLoad &load);
void benchSilentExecutor(Report &report);
void benchLongAbsence(Report &report);
void benchFaults(Report &report, SqlDialect database);

void benchFires(Report &report, const FireLoad &load);
void benchMonth(Report &report);
void benchRetention(Report &report, SqlDialect database);
void benchClients(Report &report);
void benchPlanning(Report &report);
void benchImport(Report &report, SqlDialect database);
void benchHandlerRuns(Report &report);
void benchScriptRuns(Report &report);
void benchLargeLog(Report &report);
void benchLogLatency(Report &report);
void benchConsoleStart(Report &report);
void benchConsoleLists(Report &report, SqlDialect database);
void benchConsoleLog(Report &report);
void benchConsoleUnderFire(Report &report);

/// What the benchmark program does when it is started as an executor with an empty handler.
int serveEmptyHandler(int argc, char **argv);

} // namespace carillon
