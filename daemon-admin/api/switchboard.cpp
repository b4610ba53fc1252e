#include "switchboard.h"

namespace carillon {

Switchboard::Switchboard(const Leadership &leadership, SchedulerThread &scheduler, Relay &relay)
    : m_leadership(leadership)
    , m_scheduler(scheduler)
    , m_relay(relay)
{}

void Switchboard::whenCurrent(const QObject *context, Callback<> done)
{
    if (const Result<> contact = m_leadership.checkContact(); !contact)
        done(contact);
    else
        m_scheduler.catchUp(context, std::move(done));
}

void Switchboard::passToLeader(const ApiCall &call, Callback<HttpResponse> done)
{
    if (const Result<> ready = m_leadership.checkIsReady(); !ready) {
        done(ready.error());
        return;
    }
    HttpRequest request = call.request;
    request.peer = QHostAddress(call.actor.address);
    request.headers.removeIf(
        [](const HttpHeader &header) { return header.name.compare("X-Forwarded-For", Qt::CaseInsensitive) == 0; });
    m_relay.forward(request, call.responder.lifetime(), std::move(done));
}

void Switchboard::tellLeaderOfUse(const QByteArray &token)
{
    m_relay.forward({.method = "GET", .path = "/v1/session", .headers = {{"Authorization", "Bearer " + token}}}, this,
                    [](const Result<HttpResponse> &) {});
}

} // namespace carillon
