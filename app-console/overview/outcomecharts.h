#pragma once

#include "outcomes.h"
#include "widgets/controls.h"

#include <QToolButton>

class QChartView;

namespace carillon {

/// Outcomes over time, their shares, and the scheduling delay. A click on a bar or a slice asks for its runs.
class OutcomeCharts : public QWidget
{
    Q_OBJECT

public:
    OutcomeCharts();

    void setSteps(const std::vector<OutcomeStep> &steps, bool areDays);
    static QString labelOf(Instant start, bool isDay);

signals:
    /// No states stands for all.
    void picked(const carillon::Period &period, carillon::RunStates states);

private:
    void drawOutcomes();
    void drawShares();
    void drawDelays();
    void draw();
    void showTip(bool isOver, int step);
    qint64 totalOf(size_t kind) const;
    void pickWhole(size_t kind);

    std::vector<OutcomeStep> m_steps;
    bool m_areDays = false;
    QChartView *m_outcomes;
    QChartView *m_shares;
    QChartView *m_delays;
    std::array<QToolButton *, outcomeKinds.size()> m_legend{};
};

} // namespace carillon
