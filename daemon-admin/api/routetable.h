#pragma once

#include "apicall.h"
#include "gatekeeper.h"
#include "httpserver.h"
#include "surface.h"
#include "switchboard.h"

namespace carillon {

/// Who gets as far as a route's handler. For users, the rules behind it then check the role in the group concerned.
enum class Access { Anyone, Executor, User, EditorSomewhere, Administrator };

enum class Work {
    Reads,
    ReadsScheduler, ///< Its answer is in the leader's memory.
    Changes,
};

struct ApiRoute
{
    static constexpr qint64 smallBody = qint64(512) * 1024;
    static constexpr const char *anyMethod = "*";

    QByteArray method;
    QByteArray path; ///< `{}` stands for a number.
    ApiHandler handler;
    Access access = Access::User;
    qint64 largestBody = smallBody;
    Work work = method == "GET" ? Work::Reads : Work::Changes;
    Surface surface = access == Access::Executor ? Surface::Wire : Surface::Api;

    bool needsLeader() const { return work != Work::Reads; }
};

inline ApiRoute readingScheduler(ApiRoute route)
{
    route.work = Work::ReadsScheduler;
    return route;
}

struct ProxySettings
{
    QByteArray pathPrefix;                   ///< Such as "/carillon", for a proxy that passes it on.
    QList<QPair<QHostAddress, int>> trusted; ///< Their word on who is calling is taken.
};

/// Finds the route of each request and checks its credentials, before any of its body is read.
class RouteTable
{
public:
    RouteTable(Gatekeeper &gatekeeper, Switchboard &switchboard, const ProxySettings &proxy);

    void add(ApiRoute route);
    const std::vector<ApiRoute> &routes() const { return m_routes; }

    std::variant<HttpAcceptance, HttpResponse> admit(const HttpRequest &head) const;
    /// For a request that another admin has passed on.
    void serve(const HttpRequest &request, const HttpResponder &responder) const;

    /// From now on users can only read, so that nothing is started that would not be sent.
    void refuseChanges() { m_isStopping = true; }

private:
    std::variant<Actor, HttpResponse> identify(const ApiRoute &route, const HttpRequest &request) const;
    void catchUpAndHandle(const ApiRoute &route, const std::vector<qint64> &numbers, const HttpRequest &request,
                          const HttpResponder &responder) const;
    void handle(const ApiRoute &route, const std::vector<qint64> &numbers, const HttpRequest &request,
                const HttpResponder &responder) const;
    QString addressOf(const HttpRequest &request) const;

    Gatekeeper &m_gatekeeper;
    Switchboard &m_switchboard;
    ProxySettings m_proxy;
    std::vector<ApiRoute> m_routes;
    bool m_isStopping = false;
};

} // namespace carillon
