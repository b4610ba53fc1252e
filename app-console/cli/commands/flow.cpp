#include "commandtable.h"
#include "wording.h"

namespace carillon {

namespace {

QString parentsOf(const FlowGraph &graph, const FlowGraph::Node &node)
{
    QStringList names;
    for (const FlowGraph::Edge &edge : graph.edges) {
        const auto parent = std::ranges::find(graph.nodes, edge.parent, &FlowGraph::Node::id);
        if (edge.child == node.id && parent != graph.nodes.end())
            names.append(parent->job + (edge.on == ParentOutcome::Success ? QString() : " (" + nameOf(edge.on) + u')'));
    }
    return names.join(node.needsAllParents ? u" and "_s : u" or "_s);
}

Result<> showFlow(Invocation &invocation)
{
    FlowQuery query;
    const Result<> read = invocation.read("run", Invocation::parseRunId, query.run);
    const Result<Job> job = read ? invocation.findJob(invocation.arguments().constFirst()) : read.error();
    const Result<FlowGraph> graph = job ? invocation.call(&ApiClient::flow, job->id, query) : job.error();
    if (!graph)
        return graph.error();
    if (invocation.has("json")) {
        printJson(*graph);
        return {};
    }
    Table table({"JOB", "AFTER", "RUN", "DUE", "STATE", "NOTE"});
    for (const std::vector<const FlowGraph::Node *> &stage : graph->stages()) {
        for (const FlowGraph::Node *node : stage) {
            QStringList cells{node->job, parentsOf(*graph, *node)};
            if (const std::optional<Run> &fire = node->fire)
                cells << fire->id.text() << Wording::time(fire->due) << nameOf(node->state().value())
                      << Wording::why(*fire);
            cells.resize(6);
            table.add(cells);
        }
    }
    table.print();
    if (graph->hasMoreJobs)
        printRemark(u"Only the nearest %1 jobs are shown."_s.arg(FlowGraph::mostJobs));
    return {};
}

} // namespace

Command flowCommand()
{
    return {"flow",
            {"JOB"},
            "Show the jobs that are linked with a job, and how far its latest flow has come",
            {},
            {{"run", "The flow of this run of the job.", "RUN"}, jsonOption()},
            showFlow};
}

} // namespace carillon
