#include "flowsearch.h"

#include "jobstore.h"
#include "runsearch.h"
#include "runstore.h"

namespace carillon {

namespace {

class FlowSearch
{
public:
    FlowSearch(Database &database, const Rights &rights, FlowGraph &graph)
        : m_database(database)
        , m_rights(rights)
        , m_graph(graph)
    {}

    Result<> from(const Run &start)
    {
        m_flows.push_back(start);
        // The list grows on the way.
        for (size_t index = 0; index < m_flows.size(); ++index) { // NOLINT(modernize-loop-convert)
            const Run member = m_flows[index];
            for (FlowGraph::Node &node : m_graph.nodes) {
                if (const Result<> searched = node.fire ? Result<>() : search(node, member); !searched)
                    return searched;
            }
        }
        return {};
    }

private:
    Result<> search(FlowGraph::Node &node, const Run &member)
    {
        Result<std::vector<Run>> fires = RunStore(m_database).firesDueAt(node.id, member.due);
        if (fires)
            std::erase_if(*fires, [&](const Run &fire) { return fire.flow != member.flow; });
        if (fires && fires->empty() && node.needsAllParents)
            fires = firesOfDay(node, member);
        if (!fires || fires->empty())
            return fires ? Result<>() : fires.error();
        if (!m_rights.allows(Role::Viewer, fires->back().group))
            return {};
        node.fire = fires->back();
        note(*node.fire);

        std::vector<qint64> parents;
        for (const ParentFire &parent : node.fire->parents)
            parents.push_back(parent.fire.value_or(RunId()).value);
        const Result<std::vector<Run>> joined =
            node.needsAllParents ? RunStore(m_database).findAll(IdSet::of(parents)) : std::vector<Run>();
        for (const Run &parent : joined ? std::span(*joined) : std::span<const Run>())
            note(parent);
        return joined ? Result<>() : joined.error();
    }

    Result<std::vector<Run>> firesOfDay(const FlowGraph::Node &node, const Run &member)
    {
        const Result<std::vector<JobRecord>> job = JobStore(m_database).findAll(IdSet::of({node.id.value}), m_rights);
        if (!job || job->empty())
            return job ? Result<std::vector<Run>>(std::vector<Run>()) : job.error();
        const TimeZone zone = job->front().revision->spec.zone().value_or(TimeZone());
        Result<std::vector<Run>> fires = RunStore(m_database).firesDueAt(node.id, zone.startOf(zone.dayOf(member.due)));
        if (fires)
            std::erase_if(*fires, [](const Run &fire) {
                return fire.cause == Cause::Parent ? fire.flow != fire.id : fire.cause != Cause::Rerun;
            });
        return fires;
    }

    void note(const Run &member)
    {
        if (!std::ranges::contains(m_flows, member.flow, &Run::flow))
            m_flows.push_back(member);
    }

    Database &m_database;
    const Rights &m_rights;
    FlowGraph &m_graph;
    std::vector<Run> m_flows; ///< A fire of each.
};

} // namespace

Result<> findFiresOfFlow(Database &database, const Rights &rights, const FlowQuery &query, FlowGraph &graph)
{
    const RunQuery wanted{
        .job = graph.nodes.front().id, .ids = query.run ? IdSet::of({query.run->value}) : IdSet(), .limit = 1};
    const Result<Page<Run>> start = RunSearch(database, rights).page(wanted);
    if (!start || start->items.empty())
        return !start ? start.error() : query.run ? noSuchRun(*query.run) : Result<>();
    return FlowSearch(database, rights, graph).from(start->items.front());
}

} // namespace carillon
