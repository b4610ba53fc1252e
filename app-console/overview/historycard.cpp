#include "historycard.h"

#include "filters/filtergrammar.h"
#include "look/words.h"
#include "outcomecharts.h"
#include "tables/table.h"
#include "widgets/periodquestion.h"
#include "wording.h"

#include <QStackedWidget>

namespace carillon {

namespace {

constexpr int customPeriod = Period::LastMonth + 1;

} // namespace

HistoryCard::HistoryCard(const ViewContext &context)
    : m_context(context)
    , m_choice(named(comboBox({TR("Last 24 hours"), TR("Today"), TR("Yesterday"), TR("Past week"), TR("Past month"),
                               TR("This month"), TR("Last month"), TR("Other period…")}),
                     "period", TR("Period")))
    , m_custom(Period::named(Period::PastWeek, context.connection.now()))
    , m_charts(new OutcomeCharts)
    , m_table(new Table("outcomes", TR("Outcomes over time")))
    , m_model(m_table->adopt(new ListModel<OutcomeStep>(
          columns(), [](const OutcomeStep &step) { return formatInstant(step.period.from); })))
    , m_request(
          this,
          [this](const QObject *guard, const Callback<Page<RunTotal>> &done) {
              const int index = m_choice->currentIndex();
              m_asked =
                  index == customPeriod ? m_custom : Period::named(Period::Named(index), m_context.connection.now());
              m_context.connection.api().totals(m_asked.query(), guard, done);
          },
          [this](const Page<RunTotal> &totals) {
              m_model.setItems(outcomeSteps(m_asked, totals.items));
              m_charts->setSteps(m_model.items(), m_asked.goesByDays());
          },
          3s)
{
    auto *stack = new QStackedWidget;
    stack->addWidget(m_charts);
    stack->addWidget(m_table);
    QAction *asTable = checkable(action(this, {"asTable", TR("As a table"), Symbol::Jobs}, [] {}));
    connect(asTable, &QAction::toggled, stack, [stack](bool isTable) { stack->setCurrentIndex(isTable ? 1 : 0); });
    setLayout(column(
        {card(padded(column({row({heading(TR("History")), grow(), toolButton(asTable), m_choice}), grow(stack)})))}));

    m_table->watch(m_request);
    context.connection.keepLive(m_request, touchesRuns);
    connect(&m_request, &LiveRequest::failed, this, [asTable](const Error &error) {
        // The table has the banner that says why.
        if (error.code == ErrorCode::Invalid)
            asTable->setChecked(true);
    });
    connect(m_choice, &QComboBox::activated, this, &HistoryCard::choosePeriod);
    connect(m_charts, &OutcomeCharts::picked, this, &HistoryCard::showRuns);
    connect(m_table, &Table::activated, this, [this](int index) { showRuns(m_model.at(index).period, {}); });
}

ListModel<OutcomeStep>::Columns HistoryCard::columns() const
{
    ListModel<OutcomeStep>::Columns all{{{TR("From"), 20}, [this](const OutcomeStep &step) {
                                             return Cell(Words::time(step.period.from, m_context.connection.now()));
                                         }}};
    for (size_t kind = 0; kind < outcomeKinds.size(); ++kind) {
        all.push_back({{[kind] { return wordForKind(kind); }, 12, Qt::AlignRight}, [kind](const OutcomeStep &step) {
                           return Cell(Words::number(step.counts[kind]),
                                       step.counts[kind] > 0 ? Tone::Plain : Tone::Muted);
                       }});
    }
    all.push_back({{TR("Mean delay"), 12, Qt::AlignRight},
                   [](const OutcomeStep &step) { return Cell(Wording::roughSpan(step.meanDelay())); }});
    all.push_back({{TR("Longest delay"), 12, Qt::AlignRight},
                   [](const OutcomeStep &step) { return Cell(Wording::roughSpan(step.longestDelay)); }});
    return all;
}

void HistoryCard::choosePeriod(int index)
{
    m_request.reload();
    if (index == customPeriod) {
        new PeriodQuestion(this, m_custom.from, m_custom.to, [this](Instant from, Instant to) {
            m_custom = {from, to};
            m_request.reload();
        });
    }
}

void HistoryCard::showRuns(const Period &period, RunStates states)
{
    m_context.navigator.showScreen(Screen::Runs,
                                   withDueTimes(withTerm({}, {"is", states.text()}), period.from, period.to));
}

} // namespace carillon
