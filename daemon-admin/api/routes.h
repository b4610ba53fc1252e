#pragma once

#include "changestreams.h"
#include "routetable.h"
#include "schedulerthread.h"

namespace carillon {

/// What the routes work with. All of it outlives them.
struct Services
{
    const Clock &clock;
    SchedulerThread &scheduler;
    Readers &readers;
    WorkerThread &callbackParser;
    Accounts &accounts;
    ChangeStreams &changeStreams;
    const QByteArray &executorToken;

    /// Answers the call with what `command(SchedulerState &)` returns, once that is committed.
    template<class T, class Command>
    void change(const ApiCall &call, Command command) const
    {
        scheduler.submit<T>(std::move(command), &scheduler, call.answer<T>());
    }

    /// Answers the call with what `query(Database &)` returns.
    template<class Query>
    void read(const ApiCall &call, Query query) const
    {
        readers.run([query = std::move(query)](Database &database) { return ApiCall::responseOf(query(database)); },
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

void addExecutorRoutes(RouteTable &table, const Services &services);
void addGroupRoutes(RouteTable &table, const Services &services);
void addJobRoutes(RouteTable &table, const Services &services);
void addLogRoutes(RouteTable &table, const Services &services);
void addRunRoutes(RouteTable &table, const Services &services);
void addSessionRoutes(RouteTable &table, const Services &services);

} // namespace carillon
