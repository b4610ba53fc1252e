#pragma once

#include "eventsource.h"

namespace carillon {

/// Receives a run's log. After a lost connection it goes on at the same byte.
class LogFollower : public QObject
{
    Q_OBJECT

public:
    LogFollower(ApiClient &api, RunId run, const LogStreamQuery &query);

signals:
    void received(const QByteArray &bytes, qint64 offset);
    void interrupted(const carillon::Error &error);
    /// The last signal.
    void ended(const carillon::Result<> &outcome);

private:
    void take(const ServerEvent &event);

    EventSource m_source;
};

} // namespace carillon
