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
/// Of a parameter for this job, if that takes it as a template.
Result<> checkTemplate(const JobSpec &job, const QString &param);
Result<> checkLabel(const QString &label);
Result<> checkNote(const QString &note);
/// For the key "reason", where one is required.
Result<> checkReason(const QString &reason);
/// Of a user or a token.
Result<> checkAccountName(const QString &name);
Result<> checkEnvironment(const QMap<QString, QString> &env);

/// Checks a calendar, and sorts its days.
Result<> checkAndTidy(Calendar &calendar);
/// Checks a job, gives its script Unix line ends, and gives it this machine's zone if it needs one and has none.
Result<> checkAndTidy(JobSpec &job);
Result<> checkAndTidy(JobSet &set);

} // namespace carillon
