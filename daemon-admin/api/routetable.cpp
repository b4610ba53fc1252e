#include "routetable.h"

#include "envelope.h"

namespace carillon {

namespace {

/// The numbers that stand for the pattern's `{}`, if the path fits it.
std::optional<std::vector<qint64>> match(QByteArrayView pattern, QByteArrayView path)
{
    std::vector<qint64> numbers;
    for (qsizetype hole = 0; (hole = pattern.indexOf("{}")) >= 0; pattern = pattern.sliced(hole + 2)) {
        if (!path.startsWith(pattern.first(hole)))
            return std::nullopt;
        path = path.sliced(hole);
        const qsizetype length = path.contains('/') ? path.indexOf('/') : path.size();
        numbers.push_back(path.first(length).toLongLong());
        if (numbers.back() < 1)
            return std::nullopt;
        path = path.sliced(length);
    }
    return pattern == path ? std::optional(numbers) : std::nullopt;
}

/// An IPv4 caller of a socket that serves both kinds shows as an IPv6 address.
QHostAddress plain(const QHostAddress &address)
{
    bool isV4 = false;
    const quint32 v4 = address.toIPv4Address(&isV4);
    return isV4 ? QHostAddress(v4) : address;
}

} // namespace

void RouteTable::add(ApiRoute route)
{
    m_routes.push_back(std::move(route));
}

std::variant<HttpAcceptance, HttpResponse> RouteTable::admit(const HttpRequest &head) const
{
    QByteArrayView below = head.path;
    if (below.startsWith(m_proxy.pathPrefix + '/'))
        below = below.sliced(m_proxy.pathPrefix.size());

    QByteArrayList otherMethods;
    for (const ApiRoute &route : m_routes) {
        const std::optional<std::vector<qint64>> numbers = match(route.path, below);
        if (numbers && route.method == head.method) {
            const std::variant<Actor, HttpResponse> caller = identify(route, head);
            if (const auto *refusal = std::get_if<HttpResponse>(&caller))
                return *refusal;
            return HttpAcceptance{route.largestBody,
                                  std::bind_front(&RouteTable::handle, this, std::cref(route), *numbers)};
        }
        if (numbers)
            otherMethods.append(route.method);
    }

    const QString path = quoted(QString::fromUtf8(head.path));
    if (otherMethods.isEmpty())
        return errorResponse({ErrorCode::NotFound, {}, "this Carillon admin has nothing at " + path});
    const QByteArray allowed = otherMethods.join(", ");
    HttpResponse response = errorResponse(Error::invalid(path + " takes " + QString::fromLatin1(allowed)));
    response.status = 405;
    response.headers.append(HttpHeader{"Allow", allowed});
    return response;
}

std::variant<Actor, HttpResponse> RouteTable::identify(const ApiRoute &route, const HttpRequest &request) const
{
    if (route.access == Access::Executor && !m_gatekeeper.isExecutorToken(wireTokenOf(request)))
        return Envelope::failure(wrongExecutorToken().detail).toResponse();
    if (route.access == Access::Anyone || route.access == Access::Executor)
        return Actor();

    const Result<Actor> actor = m_gatekeeper.authenticate(bearerTokenOf(request));
    if (!actor)
        return errorResponse(actor.error());
    if (route.access == Access::Administrator && !actor->rights.isAdministrator())
        return errorResponse(needsRole(Role::Administrator));
    if (route.access == Access::EditorSomewhere && !actor->rights.allowsSomewhere(Role::Editor))
        return errorResponse(needsRole(Role::Editor));
    return *actor;
}

void RouteTable::handle(const ApiRoute &route, const std::vector<qint64> &numbers, const HttpRequest &request,
                        const HttpResponder &responder) const
{
    // Again, because a token can be revoked while a slow body is arriving.
    const std::variant<Actor, HttpResponse> caller = identify(route, request);
    if (const auto *refusal = std::get_if<HttpResponse>(&caller)) {
        responder.send(*refusal);
        return;
    }
    ApiCall call{request, responder, numbers, std::get<Actor>(caller)};
    call.actor.address = addressOf(request);

    const bool isUser = route.access >= Access::User;
    if (isUser)
        m_gatekeeper.noteUse(call.actor.token);
    if (m_isStopping && isUser && route.method != "GET")
        call.fail({ErrorCode::Unavailable, {}, "the admin is stopping"});
    else
        route.handler(call);
}

/// Each proxy adds the one who called it at the end. What stands before the last that is trusted could be made up.
QString RouteTable::addressOf(const HttpRequest &request) const
{
    QByteArrayList hops;
    for (const HttpHeader &header : request.headers) {
        if (header.name.compare("X-Forwarded-For", Qt::CaseInsensitive) == 0)
            hops += header.value.split(',');
    }
    QHostAddress address = plain(request.peer);
    const auto holdsIt = [&](const QPair<QHostAddress, int> &subnet) { return address.isInSubnet(subnet); };
    while (!hops.isEmpty() && std::ranges::any_of(m_proxy.trusted, holdsIt)) {
        const QHostAddress earlier(QString::fromLatin1(hops.takeLast().trimmed().left(64)));
        if (earlier.isNull())
            break;
        address = plain(earlier);
    }
    return address.toString();
}

} // namespace carillon
