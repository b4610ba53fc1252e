#pragma once

#include "changestreams.h"
#include "passwords.h"
#include "routetable.h"
#include "schedulerthread.h"
#include "tlstrust.h"

namespace carillon {

/// What the routes work with. All of it outlives them.
struct Services
{
    const Clock &clock;
    SchedulerThread &scheduler;
    Readers &readers;
    WorkerThread &callbackParser;
    WorkerThread &hessianParser; ///< Apart, because strangers can keep it busy.
    Gatekeeper &gatekeeper;
    Passwords &passwords;
    ChangeStreams &changeStreams;
    const Leadership &leadership;
    const TlsTrust &trust;
    const AdminKeys &keys;
    bool servesTls = false;

    /// Answers the call with what `rule(state, actor, arguments...)` returns, once that is committed.
    template<class T, class Rule, class... Arguments>
    void change(const ApiCall &call, const Rule &rule, const Arguments &...arguments) const
    {
        const auto command = [rule = std::decay_t<Rule>(rule), actor = call.actor,
                              arguments...](SchedulerState &state) { return rule(state, actor, arguments...); };
        scheduler.submit<T>(command, &scheduler, call.answer<T>());
    }

    /// Answers the call with what `query(database, rights)` returns.
    template<class Query>
    void read(const ApiCall &call, const Query &query) const
    {
        readers.run([query, rights = call.actor.rights](
                        Database &database) { return ApiCall::responseOf(query(database, rights)); },
                    &scheduler,
                    [responder = call.responder](const HttpResponse &response) { responder.send(response); });
    }
};

/// Makes a handler of a function that takes its input as a T. What cannot be read as one is refused.
template<class T>
ApiHandler handler(const Services &services, void (*function)(const Services &, const ApiCall &, const T &))
{
    return [&services, function](const ApiCall &call) {
        if (const Result<T> input = call.input<T>())
            function(services, call, *input);
        else
            call.fail(input.error());
    };
}

void addAllRoutes(RouteTable &table, const Services &services);

void addAccountRoutes(RouteTable &table, const Services &services);
void addCleanUpRoutes(RouteTable &table, const Services &services);
void addClusterRoutes(RouteTable &table, const Services &services);
void addCutOverRoutes(RouteTable &table, const Services &services);
void addExecutorRoutes(RouteTable &table, const Services &services);
void addGroupRoutes(RouteTable &table, const Services &services);
void addHessianRoute(RouteTable &table, const Services &services);
void addJobRoutes(RouteTable &table, const Services &services);
void addLogRoutes(RouteTable &table, const Services &services);
void addPlanRoutes(RouteTable &table, const Services &services);
void addRunRoutes(RouteTable &table, const Services &services);
void addSessionRoutes(RouteTable &table, const Services &services);
void addStoryRoutes(RouteTable &table, const Services &services);

} // namespace carillon
