#include "routes.h"

#include "membership.h"
#include "results.h"

#include <QLoggingCategory>

namespace carillon {

namespace {

Q_LOGGING_CATEGORY(callbackLog, "carillon.callback", QtInfoMsg)

/// Stock executors put no bound on a batch, and resend a refused one for ever.
constexpr qint64 largestCallback = qint64(128) << 20;

void refuse(const HttpResponder &responder, const Error &error)
{
    responder.send(Envelope::failure(error.text()).toResponse());
}

/// The executor hears of success only once it is committed.
void commit(const Services &services, const HttpResponder &responder, std::function<Result<>(SchedulerState &)> command)
{
    services.scheduler.submit<void>(std::move(command), &services.scheduler, [responder](const Result<> &committed) {
        if (committed)
            responder.send(Envelope().toResponse());
        else
            refuse(responder, committed.error());
    });
}

ExecutorCaller callerOf(const Services &services, const ApiCall &call)
{
    return {wireTokenOf(call.request), call.actor.address, wireGroupOf(call.request), wireRuntimeOf(call.request),
            services.clock.now()};
}

template<class T>
ApiHandler committing(const Services &services, Result<> (*rule)(SchedulerState &, const ExecutorCaller &, const T &))
{
    return [&services, rule](const ApiCall &call) {
        if (const Result<T> message = fromWire<T>(call.request.body))
            commit(services, call.responder, [rule, caller = callerOf(services, call), message](SchedulerState &state) {
                return rule(state, caller, *message);
            });
        else
            refuse(call.responder, message.error());
    };
}

void takeCallback(const Services &services, const ApiCall &call)
{
    const auto store = [&services, responder = call.responder,
                        caller = callerOf(services, call)](Result<CallbackBatch> batch) {
        if (!batch) {
            refuse(responder, batch.error());
            return;
        }
        if (!batch->unreadable.empty())
            qCWarning(callbackLog).noquote() << "dropped" << batch->unreadable.size()
                                             << "unreadable results; the first:" << batch->unreadable.front().text();
        commit(services, responder, [caller, results = std::move(batch->results)](SchedulerState &state) {
            return recordResults(state, caller, results);
        });
    };
    services.callbackParser.run([body = call.request.body] { return parseCallback(body); }, &services.scheduler, store);
}

} // namespace

void addExecutorRoutes(RouteTable &table, const Services &services)
{
    table.add({"POST", "/api/registry", committing(services, registerExecutor), Access::Executor});
    table.add({"POST", "/api/registryRemove", committing(services, deregisterExecutor), Access::Executor});
    table.add({"POST", "/api/carillon/status", committing(services, noteStatuses), Access::Executor});
    table.add({"POST", "/api/callback", std::bind_front(takeCallback, std::cref(services)), Access::Executor,
               largestCallback});
}

} // namespace carillon
