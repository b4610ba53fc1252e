#pragma once

#include "requests.h"

// What makes a job or group valid by itself. The subject of each error is the path to the value at fault.

namespace carillon {

Result<> checkGroupName(const QString &name);
Result<> checkChannelName(const QString &name);
/// An executor's base URL, or HOST:PORT.
Result<> checkAddress(const QString &address);
Result<> checkGroup(const GroupSpec &group);
Result<> checkSchedule(const Schedule &schedule);
Result<> checkEmail(const QString &email);
Result<> checkParam(const QString &param);
Result<> checkNote(const QString &note);
/// Of a user or a token.
Result<> checkAccountName(const QString &name);
Result<> checkEnvironment(const QMap<QString, QString> &env);

/// Checks a job, and gives its script Unix line ends.
Result<> checkAndTidy(JobSpec &job);
Result<> checkAndTidy(JobSet &set);

} // namespace carillon
