#include "flowchart.h"

#include "look/statuslook.h"
#include "planwording.h"
#include "widgets/layouts.h"
#include "widgets/livetext.h"
#include "wording.h"

#include <QGridLayout>
#include <QPainter>
#include <QPainterPath>
#include <QToolButton>

namespace carillon {

namespace {

void paintArrow(QPainter &painter, QPointF from, QPointF to, const QPen &pen)
{
    const double head = 0.8 * gap();
    const QPointF neck = to - QPointF(head, 0);
    const QPointF bend((neck.x() - from.x()) / 2, 0);
    QPainterPath line(from);
    line.cubicTo(from + bend, neck - bend, neck);
    painter.strokePath(line, pen);
    painter.setPen(Qt::NoPen);
    painter.setBrush(pen.color());
    painter.drawPolygon(QPolygonF({to, neck + QPointF(0, head / 2), neck - QPointF(0, head / 2)}));
}

} // namespace

FlowChart::FlowChart() : m_grid(new QGridLayout)
{
    m_grid->setHorizontalSpacing(7 * gap());
    m_grid->setVerticalSpacing(gap());
    setLayout(padded(column({row({m_grid, grow()}), grow()}), 1.5));
    inEachLanguage(this, [this] { describeJobs(); });
}

void FlowChart::setGraph(const FlowGraph &graph)
{
    if (std::exchange(m_graph, graph) == graph)
        return;
    std::erase_if(m_buttons, [this](const auto &entry) {
        m_grid->removeWidget(entry.second);
        const bool isGone = !std::ranges::contains(m_graph.nodes, entry.first, &FlowGraph::Node::id);
        if (isGone)
            delete entry.second;
        return isGone;
    });
    // A job takes two rows, so that a short stage can stand in the middle of a long one.
    const auto stages = m_graph.stages();
    size_t longest = 0;
    for (const auto &stage : stages)
        longest = std::max(longest, stage.size());
    for (size_t stage = 0; stage < stages.size(); ++stage) {
        for (size_t line = longest - stages[stage].size(); const FlowGraph::Node *node : stages[stage])
            m_grid->addWidget(buttonFor(node->id), int(std::exchange(line, line + 2)), int(stage), 2, 1);
    }
    describeJobs();
    update();
    emit selectionChanged();
}

QToolButton *FlowChart::buttonFor(JobId job)
{
    QToolButton *&button = m_buttons[job];
    if (!button) {
        button = new QToolButton;
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        button->setMinimumHeight(2 * fontMetrics().lineSpacing() + gap());
        button->setFocusPolicy(Qt::StrongFocus);
        button->setCheckable(true);
        button->setAutoExclusive(true);
        connect(button, &QToolButton::toggled, this, &FlowChart::selectionChanged);
    }
    return button;
}

void FlowChart::describeJobs()
{
    for (const FlowGraph::Node &node : m_graph.nodes) {
        const StatusLook look =
            node.fire ? lookOf(*node.state()) : StatusLook{tr("No fire in this flow"), Symbol::Ring};
        QStringList tip{node.fire ? Wording::why(*node.fire) : QString()};
        for (const FlowGraph::Edge &edge : m_graph.edges) {
            const auto parent = std::ranges::find(m_graph.nodes, edge.parent, &FlowGraph::Node::id);
            if (edge.child == node.id && parent != m_graph.nodes.end())
                tip.append(u"%1: %2"_s.arg(parent->job, PlanWording::of(edge.on)));
        }
        tip.removeAll(QString());

        QToolButton *button = m_buttons.at(node.id);
        button->setObjectName("flow:" + node.job);
        button->setText(withoutMnemonics(node.job) + u'\n' + look.word);
        button->setIcon(look.icon());
        button->setMinimumWidth(button->sizeHint().width() + gap());
        button->setToolTip(tip.isEmpty() ? QString() : plainToolTip(tip.join(u'\n')));
        button->setAccessibleDescription(tip.join(u'\n'));
    }
}

const FlowGraph::Node *FlowChart::selected() const
{
    const auto found = std::ranges::find_if(m_graph.nodes, [this](const FlowGraph::Node &node) {
        return m_buttons.contains(node.id) && m_buttons.at(node.id)->isChecked();
    });
    return found == m_graph.nodes.end() ? nullptr : &*found;
}

void FlowChart::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const FlowGraph::Edge &edge : m_graph.edges) {
        if (!m_buttons.contains(edge.parent) || !m_buttons.contains(edge.child))
            continue;
        const QRectF parent = m_buttons.at(edge.parent)->geometry();
        const QRectF child = m_buttons.at(edge.child)->geometry();
        const Qt::PenStyle style = std::array{Qt::SolidLine, Qt::DashLine, Qt::DotLine}.at(size_t(edge.on));
        paintArrow(painter, {parent.right(), parent.center().y()}, {child.left(), child.center().y()},
                   QPen(colourOf(edge.on == ParentOutcome::Failure ? Tone::Bad : Tone::Muted), 1.5, style));
    }
    painter.setPen(lineColour());
    painter.setBrush(palette().base());
    for (const auto &[job, button] : m_buttons)
        painter.drawRoundedRect(QRectF(button->geometry()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
}

} // namespace carillon
