#pragma once

#include "apicall.h"
#include "httpserver.h"

namespace carillon {

enum class Access { Anyone, Executor, User };

struct ApiRoute
{
    static constexpr qint64 smallBody = qint64(512) * 1024;

    QByteArray method;
    QByteArray path; ///< `{}` stands for a number.
    ApiHandler handler;
    Access access = Access::User;
    qint64 largestBody = smallBody;
};

/// Finds the route of each request and checks its credentials, before any of its body is read.
class RouteTable
{
public:
    RouteTable(const Accounts &accounts, const QByteArray &executorToken);

    void add(ApiRoute route);
    const std::vector<ApiRoute> &routes() const { return m_routes; }

    std::variant<HttpAcceptance, HttpResponse> admit(const HttpRequest &head) const;
    /// From now on users can only read, so that nothing is started that would not be sent.
    void refuseChanges() { m_isStopping = true; }

private:
    std::variant<HttpAcceptance, HttpResponse> admitTo(const ApiRoute &route, const HttpRequest &head,
                                                       const std::vector<qint64> &numbers) const;

    const Accounts &m_accounts;
    QByteArray m_executorToken;
    std::vector<ApiRoute> m_routes;
    bool m_isStopping = false;
};

} // namespace carillon
