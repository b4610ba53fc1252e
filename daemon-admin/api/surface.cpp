#include "surface.h"

#include "apiformat.h"
#include "envelope.h"

namespace carillon {

namespace {

QByteArray cookieOf(const HttpRequest &request, const QByteArray &name)
{
    for (const HttpHeader &header : request.headers) {
        if (header.name.compare("Cookie", Qt::CaseInsensitive) != 0)
            continue;
        for (const QByteArray &cookie : header.value.split(';')) {
            if (cookie.trimmed().startsWith(name + '='))
                return cookie.trimmed().sliced(name.size() + 1).replace('"', "");
        }
    }
    return {};
}

} // namespace

QByteArray tokenOn(Surface surface, const HttpRequest &request)
{
    if (surface == Surface::Wire)
        return wireTokenOf(request);
    if (QByteArray token = bearerTokenOf(request); surface == Surface::Api || !token.isEmpty())
        return token;
    const QByteArray newer = cookieOf(request, newerSignInCookie);
    return newer.isEmpty() ? cookieOf(request, olderSignInCookie) : newer;
}

HttpResponse refusalOn(Surface surface, const HttpRequest &request, const Error &error)
{
    if (surface == Surface::Api)
        return errorResponse(error);
    if (surface == Surface::Wire || error.code != ErrorCode::Unauthorized)
        return Envelope::failure(error.text()).toResponse();

    HttpResponse response = Envelope::failure("not signed in, or the sign-in has ended").toResponse();
    // By this, clients of versions before 3.2 know that they have to sign in again.
    if (cookieOf(request, newerSignInCookie).isEmpty()) {
        response.status = 302;
        response.headers.append(HttpHeader{"Location", "../toLogin"});
    }
    return response;
}

} // namespace carillon
