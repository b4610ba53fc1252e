#include "serverevents.h"

#include <utility>

namespace carillon {

QByteArray ServerEvent::toText() const
{
    QByteArray text;
    text.reserve(data.size() + 64);
    text.append("event: ").append(type).append('\n');
    if (!id.isEmpty())
        text.append("id: ").append(id).append('\n');
    return text.append("data: ").append(data).append("\n\n");
}

std::vector<ServerEvent> ServerEventReader::read(const QByteArray &bytes)
{
    std::vector<ServerEvent> events;
    qsizetype start = 0;
    for (qsizetype end = 0; (end = bytes.indexOf('\n', start)) >= 0; start = end + 1) {
        const QByteArray line = std::exchange(m_unfinishedLine, {}).append(bytes.constData() + start, end - start);
        if (line.startsWith("event: "))
            m_event.type = line.sliced(7);
        else if (line.startsWith("id: "))
            m_event.id = line.sliced(4);
        else if (line.startsWith("data: "))
            m_event.data = line.sliced(6);
        else if (line.isEmpty() && !m_event.type.isEmpty())
            events.push_back(std::exchange(m_event, {}));
    }
    m_unfinishedLine.append(bytes.constData() + start, bytes.size() - start);
    return events;
}

} // namespace carillon
