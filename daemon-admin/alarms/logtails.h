#pragma once

#include "alarmmessage.h"
#include "routes.h"

namespace carillon {

/// Adds the end of its run's log to each alarm that a message tells in full. An executor that is slow to answer is
/// not waited for.
void addLogTails(const Services &services, std::vector<ToldAlarm> alarms, QObject *parent,
                 const std::function<void(std::vector<ToldAlarm>)> &done);

/// The last lines of a log as a terminal would leave them, without colours, each cut to a length.
QStringList lastLinesOf(const LogChunk &chunk);

} // namespace carillon
