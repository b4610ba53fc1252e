#include "flowpane.h"

#include "flowchart.h"
#include "look/words.h"
#include "runs/runactions.h"
#include "wording.h"

namespace carillon {

FlowPane::FlowPane(const ViewContext &context)
    : m_connection(context.connection)
    , m_chart(new FlowChart)
    , m_request(
          this,
          [this](const QObject *guard, const Callback<FlowGraph> &done) {
              if (m_job)
                  m_connection.api().flow(*m_job, m_query, guard, done);
              else
                  done(FlowGraph());
          },
          [this](const FlowGraph &graph) {
              m_graph = graph;
              m_chart->setGraph(graph);
              describe();
          })
{
    const RunActions &actions = context.runActions;
    m_note->setObjectName("flowNote");
    setLayout(flush(column(
        {padded(row({toolBar({actions.openLog, actions.rerun, actions.markSucceeded, actions.showJob}), grow(m_note)}),
                0.5),
         rule(), grow(scrolling(sheet(column({m_chart}))))})));
    connect(m_chart, &FlowChart::selectionChanged, this, [this] {
        describe();
        emit selectionChanged();
    });
    connect(&m_request, &LiveRequest::failed, this, [this](const Error &error) { m_note->setText(Words::of(error)); });
    m_connection.keepLive(m_request, touchesJobsOrRuns);
    inEachLanguage(this, [this] { describe(); });
}

void FlowPane::showFlowOf(JobId job, std::optional<RunId> run)
{
    if (m_job == job && m_query.run == run)
        return;
    m_job = job;
    m_query.run = run;
    m_graph = {};
    m_chart->setGraph({});
    m_request.reload();
}

std::vector<Run> FlowPane::selectedRuns() const
{
    const FlowGraph::Node *node = m_chart->selected();
    return node && node->fire ? std::vector{*node->fire} : std::vector<Run>();
}

void FlowPane::describe()
{
    QStringList parts;
    for (const Run &fire : selectedRuns())
        parts << tr("Run %1, due %2").arg(fire.id.text(), Words::time(fire.due, m_connection.now()))
              << Wording::note(fire);
    if (m_graph.nodes.size() == 1)
        parts.append(tr("This job has no parents and no children."));
    if (m_graph.hasMoreJobs)
        parts.append(tr("Only the nearest %1 jobs are shown.").arg(FlowGraph::mostJobs));
    parts.removeAll(QString());
    m_note->setText(parts.join(u"  ·  "_s));
}

} // namespace carillon
