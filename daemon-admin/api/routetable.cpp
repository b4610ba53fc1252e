#include "routetable.h"

#include "envelope.h"
#include "secrets.h"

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

QByteArray bearerTokenOf(const HttpRequest &request)
{
    const QByteArray value = headerValue(request.headers, "Authorization");
    return value.left(7).toLower() == "bearer " ? value.sliced(7).trimmed() : QByteArray();
}

} // namespace

RouteTable::RouteTable(const Accounts &accounts, const QByteArray &executorToken)
    : m_accounts(accounts)
    , m_executorToken(executorToken)
{}

void RouteTable::add(ApiRoute route)
{
    m_routes.push_back(std::move(route));
}

std::variant<HttpAcceptance, HttpResponse> RouteTable::admit(const HttpRequest &head) const
{
    QByteArrayList otherMethods;
    for (const ApiRoute &route : m_routes) {
        const std::optional<std::vector<qint64>> numbers = match(route.path, head.path);
        if (numbers && route.method == head.method)
            return admitTo(route, head, *numbers);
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

std::variant<HttpAcceptance, HttpResponse> RouteTable::admitTo(const ApiRoute &route, const HttpRequest &head,
                                                               const std::vector<qint64> &numbers) const
{
    if (route.access == Access::Executor && !isSameSecret(wireTokenOf(head), m_executorToken))
        return Envelope::failure("the access token is wrong").toResponse();
    const Result<Caller> caller =
        route.access == Access::User ? m_accounts.authenticate(bearerTokenOf(head)) : Caller();
    if (!caller)
        return errorResponse(caller.error());

    const auto handle = [this, &route, numbers, caller = *caller](const HttpRequest &request,
                                                                  const HttpResponder &responder) {
        const ApiCall call{request, responder, numbers, caller};
        if (m_isStopping && route.access == Access::User && route.method != "GET")
            call.fail({ErrorCode::Unavailable, {}, "the admin is stopping"});
        else
            route.handler(call);
    };
    return HttpAcceptance{route.largestBody, handle};
}

} // namespace carillon
