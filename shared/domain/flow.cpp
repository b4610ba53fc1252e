#include "flow.h"

namespace carillon {

std::optional<RunState> FlowGraph::Node::state() const
{
    if (!fire)
        return std::nullopt;
    return fire->outcome.value_or(fire->isWaiting() ? RunState::Pending : RunState::Running);
}

std::vector<std::vector<const FlowGraph::Node *>> FlowGraph::stages() const
{
    std::map<JobId, size_t> depths;
    // There is no cycle, so no path has more links than there are jobs.
    for (size_t round = 0; round < nodes.size(); ++round) {
        for (const Edge &edge : edges)
            depths[edge.child] = std::max(depths[edge.child], depths[edge.parent] + 1);
    }
    std::vector<std::vector<const Node *>> stages;
    for (const Node &node : nodes) {
        stages.resize(std::max(stages.size(), depths[node.id] + 1));
        stages[depths[node.id]].push_back(&node);
    }
    for (std::vector<const Node *> &stage : stages)
        std::ranges::sort(stage, {}, &Node::job);
    return stages;
}

} // namespace carillon
