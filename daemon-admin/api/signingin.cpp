#include "signingin.h"

#include "auditing.h"
#include "secrets.h"
#include "version.h"

namespace carillon {

namespace {

void openSession(const Services &services, const CheckedUser &user, SignInKind kind, const QString &address,
                 const Callback<Session> &done)
{
    const QByteArray token = randomHex(32);
    const auto store = [=, hash = hashToken(token)](SchedulerState &state) {
        return signIn(state, user, kind, address, hash);
    };
    services.scheduler.submit<void>(store, &services.scheduler, [&services, token, done](const Result<> &stored) {
        const Result<Actor> actor = stored ? services.gatekeeper.authenticate(token) : stored.error();
        done(actor ? Result<Session>(Session{actor->name, productVersion(), QString::fromLatin1(token), actor->rights})
                   : actor.error());
    });
}

} // namespace

void signInWithPassword(const Services &services, const SignIn &request, SignInKind kind, const QString &address,
                        const Callback<Session> &done)
{
    services.passwords.check(request.user, request.password, address, [=, &services](const Result<CheckedUser> &user) {
        if (!user) {
            if (user.error().code == ErrorCode::Unauthorized)
                auditFailedSignIn(services, request.user, address);
            done(user.error());
            return;
        }
        openSession(services, *user, kind, address, [=, &services](const Result<Session> &session) {
            // Another sign-in at the same moment has renewed the hash first.
            if (!session && session.error().code == ErrorCode::Unauthorized && !user->renewedHash.isEmpty())
                signInWithPassword(services, request, kind, address, done);
            else
                done(session);
        });
    });
}

void auditFailedSignIn(const Services &services, const QString &name, const QString &address)
{
    if (const std::optional<UserRecord> user = services.gatekeeper.userNamed(name)) {
        services.scheduler.report([name = user->name, address](SchedulerState &state) {
            audit(state, {name, address}, {.action = AuditAction::SignInFailed, .object = name});
        });
    }
}

} // namespace carillon
