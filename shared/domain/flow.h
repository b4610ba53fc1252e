#pragma once

#include "jobjson.h"
#include "run.h"

namespace carillon {

struct FlowQuery
{
    std::optional<RunId> run; ///< Of the job. Its latest if there is none.
};
template<>
inline constexpr auto jsonFields<FlowQuery> = std::tuple{sparseField("run", &FlowQuery::run)};

/// The jobs that are linked with one job, and how far they have come in one flow.
struct FlowGraph
{
    static constexpr size_t mostJobs = 200;

    struct Node
    {
        JobId id;
        QString job; ///< "group/name"
        bool needsAllParents = false;
        std::optional<Run> fire; ///< The first run of its latest fire in the flow.

        /// Of the whole fire.
        std::optional<RunState> state() const;
        bool operator==(const Node &) const = default;
    };
    struct Edge
    {
        JobId parent;
        JobId child;
        ParentOutcome on = ParentOutcome::Success;

        bool operator==(const Edge &) const = default;
    };

    std::vector<Node> nodes;
    std::vector<Edge> edges;
    bool hasMoreJobs = false;

    /// Each job is one stage after the last of its parents.
    std::vector<std::vector<const Node *>> stages() const;
    bool operator==(const FlowGraph &) const = default;
};
template<>
inline constexpr auto jsonFields<FlowGraph::Node> =
    std::tuple{field("jobId", &FlowGraph::Node::id), field("job", &FlowGraph::Node::job),
               field("needsAll", &FlowGraph::Node::needsAllParents), sparseField("fire", &FlowGraph::Node::fire)};
template<>
inline constexpr auto jsonFields<FlowGraph::Edge> =
    std::tuple{field("parent", &FlowGraph::Edge::parent), field("child", &FlowGraph::Edge::child),
               field("on", &FlowGraph::Edge::on)};
template<>
inline constexpr auto jsonFields<FlowGraph> = std::tuple{
    field("jobs", &FlowGraph::nodes), field("links", &FlowGraph::edges), sparseField("more", &FlowGraph::hasMoreJobs)};

} // namespace carillon
