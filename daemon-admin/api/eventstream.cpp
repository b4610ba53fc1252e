#include "eventstream.h"

#include "surface.h"
#include <QTimer>

namespace carillon {

namespace {

constexpr Duration keepAliveInterval = 10s;
constexpr Duration expiryCheckInterval = 1s;

} // namespace

HttpStream *startEventStream(const ApiCall &call, Gatekeeper &gatekeeper)
{
    if (!gatekeeper.hasRoomForStream(call.actor.user)) {
        call.fail({ErrorCode::Throttled, {}, "this user has too many streams open"});
        return nullptr;
    }
    HttpStream *stream = call.responder.startStream(
        {{"Content-Type", "text/event-stream"}, {"Cache-Control", "no-store"}, {"X-Accel-Buffering", "no"}});
    if (!stream)
        return nullptr;
    gatekeeper.countStream(call.actor.user, stream);

    const auto checkAccess = [stream, &gatekeeper, token = tokenOn(Surface::Api, call.request),
                              rights = call.actor.rights] {
        if (const Result<Actor> actor = gatekeeper.authenticate(token); !actor || actor->rights != rights)
            stream->abort();
    };
    const auto every = [stream](Duration interval, const auto &act) {
        auto *timer = new QTimer(stream);
        QObject::connect(timer, &QTimer::timeout, stream, act);
        timer->start(interval);
    };
    QObject::connect(&gatekeeper, &Gatekeeper::accessChanged, stream, checkAccess);
    every(expiryCheckInterval, checkAccess);
    every(keepAliveInterval, [stream] { stream->write(":\n\n"); });
    checkAccess();
    return stream;
}

std::optional<qint64> lastEventIdOf(const ApiCall &call)
{
    bool isGiven = false;
    const qint64 id = headerValue(call.request.headers, "Last-Event-ID").toLongLong(&isGiven);
    return isGiven && id >= 0 ? std::optional(id) : std::nullopt;
}

} // namespace carillon
