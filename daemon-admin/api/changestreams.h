#pragma once

#include "change.h"
#include "httpresponder.h"
#include "readers.h"

#include <QTimer>

namespace carillon {

/// Answers with a stream of Server-Sent Events that says something every few seconds, so that silence means trouble.
/// Null if the client has left.
HttpStream *startEventStream(const HttpResponder &responder);

/// Tells clients what has changed. A slow client gets fewer, merged events, and never a queue.
class ChangeStreams : public QObject
{
    Q_OBJECT

public:
    explicit ChangeStreams(Readers &readers) : m_readers(readers) {}

    void setLastChange(qint64 number) { m_lastChange = number; }
    void publish(const Change &change);
    /// A client that has seen the changes up to `after` first gets those that it has missed.
    void add(HttpStream *stream, std::optional<qint64> after);

signals:
    void changed(const carillon::Change &change);
    /// Changes up to this number have happened of which nothing is known.
    void skipped(qint64 number);

private:
    Readers &m_readers;
    qint64 m_lastChange = 0;
};

} // namespace carillon
