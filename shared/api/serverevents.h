#pragma once

#include <QByteArray>

#include <vector>

namespace carillon {

/// One Server-Sent Event. Ours have one line of data.
struct ServerEvent
{
    QByteArray type;
    QByteArray id;
    QByteArray data;

    QByteArray toText() const;
    bool operator==(const ServerEvent &) const = default;
};

/// Cuts a byte stream into events.
class ServerEventReader
{
public:
    std::vector<ServerEvent> read(const QByteArray &bytes);

private:
    QByteArray m_unfinishedLine;
    ServerEvent m_event;
};

} // namespace carillon
