#include "explainer.h"
#include "flowsearch.h"
#include "links.h"
#include "routes.h"
#include "visibility.h"

namespace carillon {

namespace {

Result<> hideLinksIn(std::initializer_list<std::optional<Run> *> runs, const Rights &rights, Database &database)
{
    for (std::optional<Run> *run : runs) {
        if (const Result<> hidden = *run ? hideLinks({&**run, 1}, rights, database) : Result<>(); !hidden)
            return hidden;
    }
    return {};
}

Result<FlowGraph> withFires(Database &database, const Rights &rights, FlowGraph graph, const FlowQuery &query)
{
    Result<> found = findFiresOfFlow(database, rights, query, graph);
    for (FlowGraph::Node &node : graph.nodes) {
        if (found)
            found = hideLinksIn({&node.fire}, rights, database);
    }
    return found ? Result<FlowGraph>(std::move(graph)) : found.error();
}

/// The links are in the scheduler's memory, and the fires in the history.
void showFlow(const Services &services, const ApiCall &call, const FlowQuery &query)
{
    const auto draw = [actor = call.actor, id = call.id<JobId>()](SchedulerState &state) {
        const Result<JobEntry *> job = state.jobFor(actor, id, Role::Viewer);
        return job ? Result<FlowGraph>(graphAround(state.jobs, actor.rights, **job)) : job.error();
    };
    services.scheduler.submit<FlowGraph>(
        draw, &services.scheduler, [&services, call, query](const Result<FlowGraph> &graph) {
            if (graph)
                services.read(call, [graph, query](Database &database, const Rights &rights) {
                    return withFires(database, rights, *graph, query);
                });
            else
                call.fail(graph.error());
        });
}

void explain(const Services &services, const ApiCall &call, const WhyQuery &query)
{
    services.read(call,
                  [id = call.id<JobId>(), query, now = services.clock.now()](Database &database, const Rights &rights) {
                      Result<Explanation> why = explainDueTime(database, rights, id, query, now);
                      const Result<> hidden =
                          why ? hideLinksIn({&why->fire, &why->lastRun, &why->repeat}, rights, database) : Result<>();
                      return hidden ? std::move(why) : hidden.error();
                  });
}

} // namespace

void addStoryRoutes(RouteTable &table, const Services &services)
{
    table.add(readingScheduler({"GET", "/v1/jobs/{}/flow", handler(services, showFlow)}));
    table.add({"GET", "/v1/jobs/{}/why", handler(services, explain)});
}

} // namespace carillon
