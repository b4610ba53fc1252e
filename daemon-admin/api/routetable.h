#pragma once

#include "apicall.h"
#include "gatekeeper.h"
#include "httpserver.h"

namespace carillon {

/// Who gets as far as a route's handler. For users, the rules behind it then check the role in the group concerned.
enum class Access { Anyone, Executor, User, EditorSomewhere, Administrator };

struct ApiRoute
{
    static constexpr qint64 smallBody = qint64(512) * 1024;

    QByteArray method;
    QByteArray path; ///< `{}` stands for a number.
    ApiHandler handler;
    Access access = Access::User;
    qint64 largestBody = smallBody;
};

struct ProxySettings
{
    QByteArray pathPrefix;                   ///< Such as "/carillon", for a proxy that passes it on.
    QList<QPair<QHostAddress, int>> trusted; ///< Their word on who is calling is taken.
};

/// Finds the route of each request and checks its credentials, before any of its body is read.
class RouteTable
{
public:
    RouteTable(Gatekeeper &gatekeeper, const ProxySettings &proxy) : m_gatekeeper(gatekeeper), m_proxy(proxy) {}

    void add(ApiRoute route);
    const std::vector<ApiRoute> &routes() const { return m_routes; }

    std::variant<HttpAcceptance, HttpResponse> admit(const HttpRequest &head) const;
    /// From now on users can only read, so that nothing is started that would not be sent.
    void refuseChanges() { m_isStopping = true; }

private:
    std::variant<Actor, HttpResponse> identify(const ApiRoute &route, const HttpRequest &request) const;
    void handle(const ApiRoute &route, const std::vector<qint64> &numbers, const HttpRequest &request,
                const HttpResponder &responder) const;
    QString addressOf(const HttpRequest &request) const;

    Gatekeeper &m_gatekeeper;
    ProxySettings m_proxy;
    std::vector<ApiRoute> m_routes;
    bool m_isStopping = false;
};

} // namespace carillon
