#include "routes.h"

#include "eventstream.h"
#include "signingin.h"
#include "version.h"

namespace carillon {

namespace {

void postSession(const Services &services, const ApiCall &call, const SignIn &request)
{
    signInWithPassword(services, request, SignInKind::Api, call.actor.address, call.answer<Session>());
}

void getSession(const Services &, const ApiCall &call, const Nothing &)
{
    call.answer<Session>()(Session{call.actor.name, productVersion(), {}, call.actor.rights});
}

void removeSession(const Services &services, const ApiCall &call, const Nothing &)
{
    if (call.actor.tokenName.isEmpty())
        services.change<void>(call, revokeToken, call.actor.token);
    else
        call.fail({ErrorCode::Conflict, {}, "this is an API token and no sign-in; it ends by being revoked"});
}

void postPassword(const Services &services, const ApiCall &call, const PasswordChange &change)
{
    const auto setPassword = [&services, call, change](const Result<CheckedUser> &user) {
        if (!user) {
            const bool isWrong = user.error().code == ErrorCode::Unauthorized;
            if (isWrong)
                auditFailedSignIn(services, call.actor.name, call.actor.address);
            call.fail(isWrong ? Error{ErrorCode::Forbidden, "current", "is not the present password"} : user.error());
            return;
        }
        services.passwords.hash(change.password, [&services, call, user](const Result<QString> &hash) {
            if (hash)
                services.change<void>(call, changePassword, *user, *hash);
            else
                call.fail(hash.error());
        });
    };
    services.passwords.check(call.actor.name, change.current, call.actor.address, setPassword);
}

void streamChanges(const Services &services, const ApiCall &call, const Nothing &)
{
    HttpStream *stream = startEventStream(call, services.gatekeeper);
    if (!stream)
        return;
    services.changeStreams.add(stream, call.actor.rights, lastEventIdOf(call));
    // Its silence would pass for no news, while another admin may have the database.
    auto *watch = new QTimer(stream);
    QObject::connect(watch, &QTimer::timeout, stream, [stream, &services] {
        if (!services.leadership.checkContact())
            stream->abort();
    });
    watch->start(1s);
}

} // namespace

void addSessionRoutes(RouteTable &table, const Services &services)
{

    table.add({"POST", "/v1/session", handler(services, postSession), Access::Anyone, largestSignIn});
    table.add({"GET", "/v1/session", handler(services, getSession)});
    table.add({"DELETE", "/v1/session", handler(services, removeSession)});
    table.add({"POST", "/v1/session/password", handler(services, postPassword), Access::User, largestSignIn});
    table.add({"GET", "/v1/events", handler(services, streamChanges)});
}

} // namespace carillon
