#pragma once

#pragma once

#include "flow.h"

#include <QWidget>

class QGridLayout;
class QToolButton;

namespace carillon {

/// Linked jobs from left to right. Each is a button, so the keyboard and a screen reader reach it.
class FlowChart : public QWidget
{
    Q_OBJECT

public:
    FlowChart();

    /// The selection stays on its job.
    void setGraph(const FlowGraph &graph);
    /// Null if there is none.
    const FlowGraph::Node *selected() const;

signals:
    void selectionChanged();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QToolButton *buttonFor(JobId job);
    void describeJobs();

    FlowGraph m_graph;
    QGridLayout *m_grid;
    std::map<JobId, QToolButton *> m_buttons;
};

} // namespace carillon
