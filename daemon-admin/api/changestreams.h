#pragma once

#include "change.h"
#include "httpresponder.h"
#include "readers.h"

namespace carillon {

/// Tells clients what has changed. A slow client gets fewer, merged events, and never a queue.
class ChangeStreams : public QObject
{
    Q_OBJECT

public:
    explicit ChangeStreams(Readers &readers) : m_readers(readers) {}

    void publish(const FeedEntry &entry);
    /// A client that has seen the changes up to `after` first gets those that it has missed.
    void add(HttpStream *stream, const Rights &rights, std::optional<qint64> after);

signals:
    void changed(const carillon::FeedEntry &entry);
    /// Changes up to this number have happened of which nothing is known.
    void skipped(qint64 number);

private:
    Readers &m_readers;
    qint64 m_lastChange = 0;
};

} // namespace carillon
