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

/// A stranger is not told about the database or the other admins.
HttpResponse failureOn(const ApiRoute &route, const HttpRequest &request, Error error, bool isCallerKnown)
{
    if (!isCallerKnown || route.access == Access::Anyone)
        error = {error.code, {}, "this admin cannot serve now; its log says why"};
    return refusalOn(route.surface, request, error);
}

} // namespace

RouteTable::RouteTable(Gatekeeper &gatekeeper, Switchboard &switchboard, const ProxySettings &proxy)
    : m_gatekeeper(gatekeeper)
    , m_switchboard(switchboard)
    , m_proxy(proxy)
{}

void RouteTable::add(ApiRoute route)
{
    m_routes.push_back(std::move(route));
}

std::variant<HttpAcceptance, HttpResponse> RouteTable::admit(const HttpRequest &head) const
{
    // Some executors add a slash to an address that ends in one.
    const QByteArray tidy = QByteArray(head.path).replace("//", "/");
    QByteArrayView below = tidy;
    // Up to 3.4.0, XXL-JOB's executors and clients are set up with the second.
    for (const QByteArray &prefix : {m_proxy.pathPrefix, "/xxl-job-admin"_ba}) {
        if (below.startsWith(prefix + '/'))
            below = below.sliced(prefix.size());
    }

    QByteArrayList otherMethods;
    for (const ApiRoute &route : m_routes) {
        const std::optional<std::vector<qint64>> numbers = match(route.path, below);
        if (numbers && (route.method == head.method || route.method == ApiRoute::anyMethod)) {
            const std::variant<Actor, HttpResponse> caller = identify(route, head);
            const auto *refusal = std::get_if<HttpResponse>(&caller);
            // The token may be a moment old, so the caller gets another look, but no room for a large body.
            const qint64 largestBody = refusal ? std::min(route.largestBody, ApiRoute::smallBody) : route.largestBody;
            if (refusal
                && (m_switchboard.isCurrent()
                    || headerValue(head.headers, "Content-Length").toLongLong() > largestBody))
                return *refusal;
            return HttpAcceptance{largestBody,
                                  std::bind_front(&RouteTable::catchUpAndHandle, this, std::cref(route), *numbers)};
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

void RouteTable::serve(const HttpRequest &request, const HttpResponder &responder) const
{
    const std::variant<HttpAcceptance, HttpResponse> admission = admit(request);
    if (const auto *acceptance = std::get_if<HttpAcceptance>(&admission))
        acceptance->handler(request, responder);
    else
        responder.send(std::get<HttpResponse>(admission));
}

std::variant<Actor, HttpResponse> RouteTable::identify(const ApiRoute &route, const HttpRequest &request) const
{
    const QByteArray token = tokenOn(route.surface, request);
    const auto refuse = [&](const Error &error) { return refusalOn(route.surface, request, error); };
    if (route.access == Access::Executor && !m_gatekeeper.isExecutorToken(token))
        return refuse(wrongExecutorToken());
    if (route.access == Access::Anyone || route.access == Access::Executor)
        return Actor();

    const Result<Actor> actor = route.surface == Surface::Wire
        ? m_gatekeeper.authenticateApp(token, wireGroupOf(request))
        : m_gatekeeper.authenticate(token);
    if (!actor)
        return refuse(actor.error());
    if (route.access == Access::Administrator && !actor->rights.isAdministrator())
        return refuse(needsRole(Role::Administrator));
    if (route.access == Access::EditorSomewhere && !actor->rights.allowsSomewhere(Role::Editor))
        return refuse(needsRole(Role::Editor));
    return *actor;
}

void RouteTable::catchUpAndHandle(const ApiRoute &route, const std::vector<qint64> &numbers, const HttpRequest &request,
                                  const HttpResponder &responder) const
{
    if (m_switchboard.isCurrent() || (route.access == Access::Anyone && !route.needsLeader())) {
        handle(route, numbers, request, responder);
        return;
    }
    m_switchboard.whenCurrent(responder.lifetime(), [=, this, &route](const Result<> &current) {
        if (current)
            handle(route, numbers, request, responder);
        else
            responder.send(
                failureOn(route, request, current.error(), std::holds_alternative<Actor>(identify(route, request))));
    });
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
    const bool leads = m_switchboard.leads();
    if (isUser && m_gatekeeper.isUseWorthNoting(call.actor.token)) {
        if (leads)
            m_gatekeeper.noteUse(call.actor.token);
        else if (!route.needsLeader())
            m_switchboard.tellLeaderOfUse(tokenOn(route.surface, request));
    }

    if (m_isStopping && isUser && route.work == Work::Changes) {
        responder.send(refusalOn(route.surface, request, {ErrorCode::Unavailable, {}, "the admin is stopping"}));
    } else if (route.needsLeader() && !leads) {
        m_switchboard.passToLeader(call, [responder, request, &route](const Result<HttpResponse> &reply) {
            responder.send(reply ? *reply : failureOn(route, request, reply.error(), true));
        });
    } else {
        route.handler(call);
    }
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
