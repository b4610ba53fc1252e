#pragma once

#include "result.h"

namespace carillon {

/// Sets up what both daemons share: their name and version, the form of log lines, and process limits.
/// Call it before the application object is made.
void prepareDaemonProcess(const QString &name);

/// Gives freed memory back to the system. For after work that needed far more than the daemon does from day to day.
void releaseFreedMemory();

/// Prints why the daemon cannot start, and returns its exit code.
int reportStartFailure(const Error &error);

} // namespace carillon
