#include "routes.h"

#include "accounting.h"
#include "auditing.h"
#include "eventstream.h"
#include "secrets.h"
#include "session.h"
#include "version.h"

namespace carillon {

namespace {

constexpr qint64 largestSignIn = 4096;

/// Only of names that exist: another may be a password that was typed into the wrong field.
void auditFailure(const Services &services, const QString &name, const QString &address)
{
    if (const std::optional<UserRecord> user = services.gatekeeper.userNamed(name)) {
        services.scheduler.report([name = user->name, address](SchedulerState &state) {
            audit(state, {name, address}, {.action = AuditAction::SignInFailed, .object = name});
        });
    }
}

void openSession(const Services &services, const ApiCall &call, const UserRecord &user)
{
    const QByteArray token = randomHex(32);
    const auto store = [user, address = call.actor.address, hash = hashToken(token)](SchedulerState &state) {
        return signIn(state, user, address, hash);
    };
    services.scheduler.submit<void>(store, &services.scheduler, [&services, call, token](const Result<> &stored) {
        const Result<Actor> actor = stored ? services.gatekeeper.authenticate(token) : stored.error();
        call.answer<Session>()(
            actor ? Result<Session>(Session{actor->name, productVersion(), QString::fromLatin1(token), actor->rights})
                  : actor.error());
    });
}

void postSession(const Services &services, const ApiCall &call, const SignIn &request)
{
    services.passwords.check(request.user, request.password, call.actor.address,
                             [&services, call, name = request.user](const Result<UserRecord> &user) {
                                 if (user) {
                                     openSession(services, call, *user);
                                     return;
                                 }
                                 if (user.error().code == ErrorCode::Unauthorized)
                                     auditFailure(services, name, call.actor.address);
                                 call.fail(user.error());
                             });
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
    const auto setPassword = [&services, call, change](const Result<UserRecord> &user) {
        if (!user) {
            const bool isWrong = user.error().code == ErrorCode::Unauthorized;
            if (isWrong)
                auditFailure(services, call.actor.name, call.actor.address);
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
