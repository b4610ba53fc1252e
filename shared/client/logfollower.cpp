#include "logfollower.h"

namespace carillon {

LogFollower::LogFollower(ApiClient &api, RunId run, const LogStreamQuery &query)
    : m_source(api, "runs/" + QByteArray::number(run.value) + "/log/stream?" + toQuery(query))
{
    connect(&m_source, &EventSource::received, this, &LogFollower::take);
    connect(&m_source, &EventSource::interrupted, this, &LogFollower::interrupted);
    connect(&m_source, &EventSource::failed, this, [this](const Error &error) { emit ended(error); });
}

void LogFollower::take(const ServerEvent &event)
{
    if (event.type == "log") {
        const QByteArray bytes = QByteArray::fromBase64(event.data);
        emit received(bytes, event.id.toLongLong() - bytes.size());
    } else if (event.type == "end") {
        m_source.close();
        emit ended({});
    } else if (event.type == "error") {
        m_source.close();
        emit ended(
            errorOfJson(event.data).value_or(Error{ErrorCode::Protocol, {}, "the admin could not read the log"}));
    }
}

} // namespace carillon
