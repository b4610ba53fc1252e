#pragma once

#include "supervisorprotocol.h"
#include "trigger.h"

#include <QProcessEnvironment>

// How a trigger becomes a command line and an environment, and how the end of a process becomes words.

namespace carillon {

/// The interpreter with its options, to be followed by the script's file. An error says what is missing here.
Result<QStringList> interpreterFor(Language language, const QStringList &path);

/// The parameter of `commandJobHandler`: words between white space, with no shell and no quoting.
Result<QStringList> parseCommandLine(const QString &line, const QStringList &path);

/// The executor's own environment, without Carillon's settings, systemd's variables and any other copy of the token.
QProcessEnvironment inheritableEnvironment(QProcessEnvironment own, const QByteArray &token);
QProcessEnvironment environmentFor(const Trigger &trigger, QProcessEnvironment inherited);

/// Empty for a clean exit with code 0.
QString failureOf(const SupervisorReport &report);

} // namespace carillon
