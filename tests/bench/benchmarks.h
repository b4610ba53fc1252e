#pragma once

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

/// Jobs for the sink, each due every 10 s.
QByteArray jobFileFor(const FireLoad &load);

void benchFires(Report &report, const FireLoad &load);
void benchMonth(Report &report);
void benchClients(Report &report);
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
