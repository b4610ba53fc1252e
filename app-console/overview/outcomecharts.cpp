#include "outcomecharts.h"

#include "look/statuslook.h"
#include "look/words.h"
#include "wording.h"

#include <QBarSet>
#include <QCategoryAxis>
#include <QChartView>
#include <QGraphicsLayout>
#include <QPieSeries>
#include <QStackedBarSeries>
#include <QTimer>
#include <QToolTip>

namespace carillon {

namespace {

QChartView *chartView(const QString &name, const Text &title)
{
    QChartView *view = named(new QChartView, name, title);
    view->setRenderHint(QPainter::Antialiasing);
    view->setFrameShape(QFrame::NoFrame);
    view->setFocusPolicy(Qt::NoFocus);
    view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    view->chart()->legend()->hide();
    view->chart()->setBackgroundVisible(false);
    view->chart()->setMargins({0, gap(), 0, 0});
    view->chart()->layout()->setContentsMargins(0, 0, 0, 0);
    return view;
}

void clear(QChart &chart)
{
    chart.removeAllSeries();
    for (QAbstractAxis *axis : chart.axes()) {
        chart.removeAxis(axis);
        delete axis;
    }
}

QCategoryAxis *addAxis(QChart &chart, QAbstractSeries &series, Qt::Alignment side, double least, double most)
{
    auto *axis = new QCategoryAxis;
    axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    axis->setLabelsColor(colourOf(Tone::Muted));
    axis->setLabelsFont(scaledFont(chart.font(), 0.9));
    axis->setTruncateLabels(false);
    axis->setLineVisible(false);
    axis->setGridLineColor(tintOf(Tone::Muted, 0.16));
    axis->setGridLineVisible(side == Qt::AlignLeft);
    axis->setStartValue(least - 1);
    chart.addAxis(axis, side);
    series.attachAxis(axis);
    axis->setRange(least, most);
    return axis;
}

/// 1, 2 or 5 times a power of ten, of which about four reach the value.
qint64 gridStep(qint64 highest)
{
    for (qint64 power = 1;; power *= 10) {
        for (const qint64 step : {power, 2 * power, 5 * power}) {
            if (4 * step >= highest)
                return step;
        }
    }
}

void addBars(QChart &chart, QAbstractBarSeries *series, const QStringList &labels, int labelsThatFit, qint64 highest,
             const std::function<QString(qint64)> &textOf)
{
    series->setBarWidth(0.72);
    chart.addSeries(series);
    QCategoryAxis *time = addAxis(chart, *series, Qt::AlignBottom, -0.5, double(labels.size()) - 0.5);
    const qsizetype every = labels.size() / std::max(labelsThatFit, 1) + 1;
    // The axis takes each label once, and an hour can come twice.
    for (qsizetype step = every / 2; step < labels.size(); step += every)
        time->append(labels[step] + QString(time->categoriesLabels().filter(labels[step]).size(), u'\u200B'),
                     double(step));

    const qint64 grid = gridStep(highest);
    const qint64 top = std::max<qint64>((highest + grid - 1) / grid, 1) * grid;
    QCategoryAxis *amount = addAxis(chart, *series, Qt::AlignLeft, 0, double(top));
    for (qint64 value = 0; value <= top; value += grid)
        amount->append(textOf(value), double(value));
}

QBarSet *barSet(const QColor &colour)
{
    auto *set = new QBarSet({});
    set->setBrush(colour);
    set->setPen(QPen(Qt::transparent, 0));
    return set;
}

QColor colourOfKind(size_t kind)
{
    const Tone tone = lookOf(outcomeKinds[kind]).tone;
    return tintOf(tone, tone == Tone::Good || tone == Tone::Muted ? 0.62 : 0.95);
}

QStringList labelsOf(const std::vector<OutcomeStep> &steps, bool areDays)
{
    QStringList labels;
    for (const OutcomeStep &step : steps)
        labels.append(OutcomeCharts::labelOf(step.period.from, areDays));
    return labels;
}

} // namespace

OutcomeCharts::OutcomeCharts()
    : m_outcomes(chartView("outcomesChart", TR("Outcomes over time")))
    , m_shares(chartView("sharesChart", TR("Shares of the outcomes")))
    , m_delays(chartView("delaysChart", TR("Scheduling delay")))
{
    QBoxLayout *legend = flush(column({grow()}));
    for (size_t kind = 0; kind < outcomeKinds.size(); ++kind) {
        auto *entry = m_legend[kind] = new QToolButton;
        entry->setObjectName(nameOf(outcomeKinds[kind]) + "Total");
        entry->setAutoRaise(true);
        entry->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        entry->setIcon(lookOf(outcomeKinds[kind]).icon());
        legend->addWidget(entry);
        connect(entry, &QToolButton::clicked, this, [this, kind] { pickWhole(kind); });
    }
    legend->addStretch(1);
    m_shares->setFixedWidth(17 * gap());
    m_shares->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    setLayout(
        row({grow(column({new Label(TR("Runs by outcome"), Tone::Muted), grow(m_outcomes)}), 3), m_shares, legend,
             grow(column({new Label(TR("Delay in sending: mean and longest"), Tone::Muted), grow(m_delays)}), 2)}));
    inEachLanguage(this, [this] { draw(); });
    inEachTheme(this, [this] { draw(); });
    onEvent(this, QEvent::Resize, [this] { QTimer::singleShot(0, this, &OutcomeCharts::draw); });
}

QString OutcomeCharts::labelOf(Instant start, bool isDay)
{
    return QLocale().toString(toLocalTime(start), isDay ? tr("MMM d") : u"HH:mm"_s);
}

void OutcomeCharts::setSteps(const std::vector<OutcomeStep> &steps, bool areDays)
{
    m_areDays = areDays;
    if (std::exchange(m_steps, steps) != steps)
        draw();
}

void OutcomeCharts::draw()
{
    for (QChartView *view : {m_outcomes, m_shares, m_delays})
        view->setBackgroundBrush(tintOf(Tone::Plain, 0));
    // One at a time, since each takes Qt Charts some milliseconds.
    for (int turn = 0;
         const auto drawOne : {&OutcomeCharts::drawOutcomes, &OutcomeCharts::drawShares, &OutcomeCharts::drawDelays})
        QTimer::singleShot(turn++ * 20ms, this, drawOne);
}

void OutcomeCharts::drawOutcomes()
{
    clear(*m_outcomes->chart());
    auto *series = new QStackedBarSeries;
    qint64 highest = 0;
    for (const OutcomeStep &step : m_steps)
        highest = std::max(highest, std::accumulate(step.counts.begin(), step.counts.end(), qint64(0)));
    for (size_t kind = 0; kind < outcomeKinds.size(); ++kind) {
        if (totalOf(kind) == 0)
            continue;
        QBarSet *set = barSet(colourOfKind(kind));
        for (const OutcomeStep &step : m_steps)
            set->append(double(step.counts[kind]));
        connect(set, &QBarSet::clicked, this,
                [this, kind](int step) { emit picked(m_steps.at(step).period, statesOfKind(kind)); });
        series->append(set);
    }
    connect(series, &QAbstractBarSeries::hovered, this, &OutcomeCharts::showTip);
    addBars(*m_outcomes->chart(), series, labelsOf(m_steps, m_areDays), m_outcomes->width() / (9 * gap()), highest,
            Words::number);
}

void OutcomeCharts::drawShares()
{
    clear(*m_shares->chart());
    auto *series = new QPieSeries;
    series->setPieSize(0.92);
    series->setHoleSize(0.6);
    for (size_t kind = 0; kind < outcomeKinds.size(); ++kind) {
        m_legend[kind]->setText(
            tr("%1: %2").arg(wordForKind(kind), m_steps.empty() ? u"–"_s : Words::number(totalOf(kind))));
        QPieSlice *slice = series->append({}, double(totalOf(kind)));
        slice->setBrush(colourOfKind(kind));
        slice->setPen(QPen(Qt::transparent, 0));
        connect(slice, &QPieSlice::clicked, this, [this, kind] { pickWhole(kind); });
    }
    m_shares->chart()->addSeries(series);
}

void OutcomeCharts::drawDelays()
{
    clear(*m_delays->chart());
    auto *series = new QStackedBarSeries;
    QBarSet *mean = barSet(tintOf(Tone::Accent, 0.9));
    QBarSet *longest = barSet(tintOf(Tone::Accent, 0.3));
    Duration highest{};
    for (const OutcomeStep &step : m_steps) {
        mean->append(double(step.meanDelay().count()));
        longest->append(double((step.longestDelay - step.meanDelay()).count()));
        highest = std::max(highest, step.longestDelay);
    }
    series->append({mean, longest});
    connect(series, &QAbstractBarSeries::clicked, this, [this](int step) { emit picked(m_steps.at(step).period, {}); });
    connect(series, &QAbstractBarSeries::hovered, this, &OutcomeCharts::showTip);
    addBars(*m_delays->chart(), series, labelsOf(m_steps, m_areDays), m_delays->width() / (10 * gap()), highest.count(),
            [](qint64 milliseconds) { return Wording::span(Duration(milliseconds)); });
}

qint64 OutcomeCharts::totalOf(size_t kind) const
{
    return std::accumulate(m_steps.begin(), m_steps.end(), qint64(0),
                           [kind](qint64 sum, const OutcomeStep &step) { return sum + step.counts[kind]; });
}

void OutcomeCharts::pickWhole(size_t kind)
{
    if (!m_steps.empty())
        emit picked({m_steps.front().period.from, m_steps.back().period.to}, statesOfKind(kind));
}

void OutcomeCharts::showTip(bool isOver, int step)
{
    if (!isOver || step >= std::ssize(m_steps)) {
        QToolTip::hideText();
        return;
    }
    const OutcomeStep &shown = m_steps[step];
    QStringList lines{labelOf(shown.period.from, m_areDays)};
    for (size_t kind = 0; kind < outcomeKinds.size(); ++kind) {
        if (shown.counts[kind] > 0)
            lines.append(tr("%1: %2").arg(wordForKind(kind), Words::number(shown.counts[kind])));
    }
    lines.append(tr("Delay: %1 on average, %2 at most")
                     .arg(Wording::roughSpan(shown.meanDelay()), Wording::roughSpan(shown.longestDelay)));
    QToolTip::showText(QCursor::pos(), plainToolTip(lines.join(u'\n')), this);
}

} // namespace carillon
