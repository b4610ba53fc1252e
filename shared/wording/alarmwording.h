#pragma once

#include "alarm.h"

#include <QCoreApplication>

namespace carillon {

/// Alarms in words, for the messages that the admin sends and for the lists that show them.
class AlarmWording
{
    Q_DECLARE_TR_FUNCTIONS(carillon::AlarmWording)

public:
    static QString kind(AlarmKind kind);
    static QString state(AlarmState state);
    /// The job, or the executor.
    static QString subject(const AlarmEvent &event);
    static QString headline(const AlarmEvent &event);
    /// On one line, with at most this much of the run's own message. May be empty.
    static QString cause(const AlarmEvent &event, qsizetype longestMessage);
    /// "Name: value" lines.
    static QStringList facts(const AlarmEvent &event, qsizetype longestText);
    static QString digestHeadline(const std::map<AlarmKind, int> &counts);
    static QString logHeading();
    static QString remainder(int count);
    /// The job or group that it covers.
    static QString scope(const Silence &silence);
};

} // namespace carillon
