#include "routes.h"

#include "accounting.h"
#include "auditing.h"
#include "auditstore.h"
#include "secrets.h"

namespace carillon {

namespace {

/// Goes on with the hash of the request's password, if it has one.
template<class Request, class Rule>
void changeWithPassword(const Services &services, const ApiCall &call, const Request &request, const Rule &rule)
{
    services.passwords.hash(request.password, [&services, call, rule](const Result<QString> &hash) {
        if (hash)
            services.change<User>(
                call, [rule, hash](SchedulerState &state, const Actor &actor) { return rule(state, actor, *hash); });
        else
            call.fail(hash.error());
    });
}

void getUsers(const Services &services, const ApiCall &call, const Nothing &)
{
    services.change<Page<User>>(call,
                                [](SchedulerState &state, const Actor &) { return Page<User>{listUsers(state)}; });
}

void postUser(const Services &services, const ApiCall &call, const NewUser &user)
{
    changeWithPassword(services, call, user, [user](SchedulerState &state, const Actor &actor, const QString &hash) {
        return createUser(state, actor, user, hash);
    });
}

void putUser(const Services &services, const ApiCall &call, const UserUpdate &update)
{
    changeWithPassword(
        services, call, update,
        [id = call.id<UserId>(), update](SchedulerState &state, const Actor &actor, const QString &hash) {
            return updateUser(state, actor, id, update, hash);
        });
}

void removeUser(const Services &services, const ApiCall &call, const Nothing &)
{
    services.change<void>(call, deleteUser, call.id<UserId>());
}

void getTokens(const Services &services, const ApiCall &call, const Nothing &)
{
    services.change<Page<Token>>(
        call, [](SchedulerState &state, const Actor &actor) { return Page<Token>{listTokens(state, actor)}; });
}

void postToken(const Services &services, const ApiCall &call, const NewToken &request)
{
    services.change<Token>(call, [request, secret = randomHex(32)](SchedulerState &state, const Actor &actor) {
        Result<Token> token = createToken(state, actor, request, hashToken(secret));
        if (token)
            token->secret = QString::fromLatin1(secret);
        return token;
    });
}

void removeToken(const Services &services, const ApiCall &call, const Nothing &)
{
    services.change<void>(call, revokeToken, call.id<TokenId>());
}

void getAudit(const Services &services, const ApiCall &call, const AuditQuery &query)
{
    services.read(call, [query, table = services.gatekeeper.table()](Database &database, const Rights &) {
        Result<Page<AuditEntry>> page = AuditStore(database).page(query);
        // Again, for what has been made a secret since it was written.
        for (AuditEntry &entry : page ? std::span(page->items) : std::span<AuditEntry>())
            maskFields(entry, table->maskedTextsByGroup.value(entry.group));
        return page;
    });
}

} // namespace

void addAccountRoutes(RouteTable &table, const Services &services)
{
    table.add(readingScheduler({"GET", "/v1/users", handler(services, getUsers), Access::Administrator}));
    table.add({"POST", "/v1/users", handler(services, postUser), Access::Administrator});
    table.add({"PUT", "/v1/users/{}", handler(services, putUser), Access::Administrator});
    table.add({"DELETE", "/v1/users/{}", handler(services, removeUser), Access::Administrator});
    table.add(readingScheduler({"GET", "/v1/tokens", handler(services, getTokens)}));
    table.add({"POST", "/v1/tokens", handler(services, postToken)});
    table.add({"DELETE", "/v1/tokens/{}", handler(services, removeToken)});
    table.add({"GET", "/v1/audit", handler(services, getAudit), Access::Administrator});
}

} // namespace carillon
