#include "eventsource.h"

#include <QPointer>

namespace carillon {

namespace {

constexpr Duration shortestPause = 250ms;
constexpr Duration longestPause = 4s;

bool isPassing(ErrorCode code)
{
    return code == ErrorCode::Unreachable || code == ErrorCode::Untrusted || code == ErrorCode::NoReply
        || code == ErrorCode::Unavailable || code == ErrorCode::Storage || code == ErrorCode::Throttled;
}

} // namespace

EventSource::EventSource(ApiClient &api, const QByteArray &target) : m_api(api), m_target(target)
{
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &EventSource::open);
    open();
}

void EventSource::retryNow()
{
    if (m_pause.isActive())
        m_pause.start(0ms);
}

void EventSource::open()
{
    if (m_isClosed)
        return;
    m_reader = {};
    const auto onEnd = [this](const Result<> &ended) {
        if (m_isClosed)
            return;
        const Error error = ended ? Error{ErrorCode::NoReply, {}, "the admin closed the connection"} : ended.error();
        if (isPassing(error.code)) {
            m_lastPause = std::clamp(m_lastPause * 2, shortestPause, longestPause);
            m_pause.start(m_lastPause);
            emit interrupted(error, m_lastPause);
        } else {
            emit failed(error);
        }
    };
    m_api.stream(m_target, m_lastEventId, this, std::bind_front(&EventSource::receive, this), onEnd);
}

void EventSource::receive(const QByteArray &bytes)
{
    m_lastPause = 0ms;
    const QPointer self(this);
    for (const ServerEvent &event : m_reader.read(bytes)) {
        if (!self || m_isClosed)
            return;
        if (!event.id.isEmpty())
            m_lastEventId = event.id;
        emit received(event);
    }
}

} // namespace carillon
