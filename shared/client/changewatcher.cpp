#include "changewatcher.h"

namespace carillon {

ChangeWatcher::ChangeWatcher(ApiClient &api) : m_source(api, "events")
{
    connect(&m_source, &EventSource::interrupted, this, [this](const Error &error, Duration pause) {
        m_isInterrupted = true;
        emit interrupted(error, pause);
    });
    connect(&m_source, &EventSource::failed, this, &ChangeWatcher::failed);
    connect(&m_source, &EventSource::received, this, [this](const ServerEvent &event) {
        if (std::exchange(m_isInterrupted, false))
            emit resumed();
        if (const Result<Change> change = fromJson<Change>(event.data, UnknownKeys::Ignore);
            change && event.type == "change")
            emit changed(*change);
        else
            emit reset();
    });
}

} // namespace carillon
