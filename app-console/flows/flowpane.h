#pragma once

#pragma once

#include "connection/connection.h"
#include "views/navigator.h"
#include "widgets/controls.h"

namespace carillon {

class FlowChart;

/// One flow of a job, live, with the commands that get a stuck one going.
class FlowPane : public QWidget
{
    Q_OBJECT

public:
    explicit FlowPane(const ViewContext &context);

    /// Without a run, the job's latest flow.
    void showFlowOf(JobId job, std::optional<RunId> run);
    std::vector<Run> selectedRuns() const;

signals:
    void selectionChanged();

private:
    void describe();

    Connection &m_connection;
    std::optional<JobId> m_job;
    FlowQuery m_query;
    FlowGraph m_graph;
    FlowChart *m_chart;
    Label *m_note = (new Label({}, Tone::Muted))->eliding();
    LiveValue<FlowGraph> m_request;
};

} // namespace carillon
