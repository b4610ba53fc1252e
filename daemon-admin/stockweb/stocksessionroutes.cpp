#include "stockroutes.h"

#include "signingin.h"
#include "stockcall.h"

namespace carillon {

namespace {

struct SignInForm
{
    QString user;
    QString password;
    QString remembers;
};

} // namespace

template<>
constexpr auto jsonFields<SignInForm> =
    std::tuple{requiredField("userName", &SignInForm::user), requiredField("password", &SignInForm::password),
               field("ifRemember", &SignInForm::remembers)};

namespace {

void signInWithCookie(const Services &services, const QByteArray &cookie, const ApiCall &call, const SignInForm &form)
{
    signInWithPassword(services, {form.user, form.password}, SignInKind::StockWeb, call.actor.address,
                       [=, responder = call.responder, isSecure = services.servesTls](const Result<Session> &session) {
                           HttpResponse response = stockResponseOf(withoutPayload(session));
                           // The admin decides when it ends. Any method works, so no other site's page may bring it
                           // along.
                           const QByteArray attributes = "; Path=/; HttpOnly; SameSite=Strict"_ba
                               + (form.remembers == "on" ? "; Max-Age=2147483647" : "") + (isSecure ? "; Secure" : "");
                           if (session)
                               response.headers.append(
                                   HttpHeader{"Set-Cookie", cookie + '=' + session->token.toLatin1() + attributes});
                           responder.send(response);
                       });
}

Result<> signOut(SchedulerState &state, const Actor &actor, const Nothing &)
{
    return actor.tokenName.isEmpty() ? revokeToken(state, actor, actor.token) : Result<>();
}

void explainSignIn(const ApiCall &call)
{
    call.responder.send(Envelope::failure("not signed in; POST userName and password to /login").toResponse());
}

} // namespace

void addStockSessionRoutes(RouteTable &table, const Services &services)
{
    for (const auto &[path, cookie] :
         {std::pair("/login"_ba, olderSignInCookie), {"/auth/doLogin"_ba, newerSignInCookie}}) {
        table.add({"POST", path,
                   stockHandler<SignInForm>(std::bind_front(signInWithCookie, std::cref(services), QByteArray(cookie))),
                   Access::Anyone, largestSignIn, Work::Changes, Surface::StockWeb});
    }
    for (const char *path : {"/logout", "/auth/logout"})
        table.add(webRoute(path, committing(services, signOut), Work::Changes));
    table.add(webRoute("/toLogin", explainSignIn, Work::Reads, Access::Anyone, largestSignIn));
}

} // namespace carillon
