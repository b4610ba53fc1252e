#pragma once

#include "apiclient.h"
#include "serverevents.h"

namespace carillon {

/// A stream of Server-Sent Events that resumes from its last event when the connection is lost.
class EventSource : public QObject
{
    Q_OBJECT

public:
    EventSource(ApiClient &api, const QByteArray &target);

    /// Nothing is emitted afterwards.
    void close() { m_isClosed = true; }
    /// Cuts a pause short.
    void retryNow();

signals:
    void received(const carillon::ServerEvent &event);
    /// It will try again after the pause.
    void interrupted(const carillon::Error &error, carillon::Duration pause);
    /// Trying again would not help.
    void failed(const carillon::Error &error);

private:
    void open();
    void receive(const QByteArray &bytes);

    ApiClient &m_api;
    QByteArray m_target;
    QByteArray m_lastEventId;
    ServerEventReader m_reader;
    QTimer m_pause;
    Duration m_lastPause{};
    bool m_isClosed = false;
};

} // namespace carillon
