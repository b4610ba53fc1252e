#include "routes.h"

#include "grouping.h"
#include "membership.h"
#include "safekeeping.h"
#include "secrets.h"

namespace carillon {

namespace {

void getGroups(const Services &services, const ApiCall &call, const Nothing &)
{
    services.change<Page<Group>>(call, [](SchedulerState &state, const Actor &actor) {
        return Page<Group>{describeGroups(state, actor.rights)};
    });
}

void postGroup(const Services &services, const ApiCall &call, const GroupSpec &spec)
{
    services.change<Group>(call, createGroup, spec);
}

void putGroup(const Services &services, const ApiCall &call, const GroupUpdate &update)
{
    services.change<Group>(call, updateGroup, call.id<GroupId>(), update);
}

void removeGroup(const Services &services, const ApiCall &call, const Nothing &)
{
    services.change<void>(call, deleteGroup, call.id<GroupId>());
}

void drain(const Services &services, const ApiCall &call, const DrainRequest &request)
{
    services.change<Group>(call, drainExecutor, call.id<GroupId>(), request);
}

void postToken(const Services &services, const ApiCall &call, const NewGroupToken &request)
{
    const Result<QByteArray> token = request.token ? parseExecutorToken(*request.token) : randomHex(32);
    if (!token) {
        call.fail(token.error().within("token"));
        return;
    }
    // Secrets need a token of the group's own, so this is the first that is ever sealed.
    if (const Result<> shared = services.leadership.checkKeysAgree(); !shared) {
        call.fail(shared.error());
        return;
    }
    services.change<GroupToken>(
        call, [id = call.id<GroupId>(), token, request](SchedulerState &state, const Actor &actor) {
            const Result<> set = setGroupToken(state, actor, id, *token, request.keepPrevious);
            return set ? Result<GroupToken>(GroupToken{QString::fromLatin1(*token)}) : set.error();
        });
}

void removeToken(const Services &services, const ApiCall &call, const Nothing &)
{
    services.change<void>(call, removeGroupToken, call.id<GroupId>());
}

void removePreviousToken(const Services &services, const ApiCall &call, const Nothing &)
{
    services.change<void>(call, retirePreviousGroupToken, call.id<GroupId>());
}

void getSecrets(const Services &services, const ApiCall &call, const Nothing &)
{
    services.change<Page<SecretInfo>>(call, [id = call.id<GroupId>()](SchedulerState &state, const Actor &actor) {
        return asPage(listSecrets(state, actor, id));
    });
}

void postSecret(const Services &services, const ApiCall &call, const NewSecret &secret)
{
    services.change<void>(call, setSecret, call.id<GroupId>(), secret);
}

void removeSecret(const Services &services, const ApiCall &call, const SecretInfo &secret)
{
    services.change<void>(call, deleteSecret, call.id<GroupId>(), secret.name);
}

} // namespace

void addGroupRoutes(RouteTable &table, const Services &services)
{
    table.add(readingScheduler({"GET", "/v1/groups", handler(services, getGroups)}));
    table.add({"POST", "/v1/groups", handler(services, postGroup), Access::Administrator});
    table.add({"PUT", "/v1/groups/{}", handler(services, putGroup), Access::Administrator});
    table.add({"DELETE", "/v1/groups/{}", handler(services, removeGroup), Access::Administrator});
    table.add({"POST", "/v1/groups/{}/drain", handler(services, drain)});
    table.add({"POST", "/v1/groups/{}/token", handler(services, postToken), Access::Administrator});
    table.add({"DELETE", "/v1/groups/{}/token", handler(services, removeToken), Access::Administrator});
    table.add(
        {"DELETE", "/v1/groups/{}/token/previous", handler(services, removePreviousToken), Access::Administrator});
    table.add(readingScheduler({"GET", "/v1/groups/{}/secrets", handler(services, getSecrets)}));
    table.add({"POST", "/v1/groups/{}/secrets", handler(services, postSecret)});
    table.add({"POST", "/v1/groups/{}/secrets/delete", handler(services, removeSecret)});
}

} // namespace carillon
