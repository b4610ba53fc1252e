#include "runsscreen.h"

#include "cleanupquestion.h"
#include "filters/filterbox.h"
#include "look/words.h"
#include "runactions.h"
#include "rundetails.h"
#include "runtable.h"
#include "widgets/periodquestion.h"

namespace carillon {

RunsScreen::RunsScreen(const ViewContext &context)
    : m_context(context)
    , m_table(new RunTable("runs", context))
    , m_filter(new FilterBox(
          "runFilter", TR("Job or run id, or group: is: cause: from: to:"),
          [this] { return runFilterKeys(m_context.connection.groupNames()); },
          std::bind_front(&RunsScreen::applyFilter, this)))
    , m_clearFilter(action(this, {"clearRunFilter", TR("Clear filter")}, [this] { m_filter->setText({}); }))
{
    const RunActions &runs = context.runActions;
    auto *details = new RunDetails(context);
    QAction *failures = terse(action(this, {"onlyFailures", TR("Show only failures"), Symbol::Warning},
                                     [this] { m_filter->setTerm({"is", failureStates.text()}); }));
    QAction *dates = terse(action(this, {"runDates", TR("Go to dates…"), Symbol::Calendar}, [this] { askForDates(); }));
    QAction *cleanUp = terse(action(this, {"cleanUp", TR("Clean up the history…"), Symbol::Delete}, [this] {
        const std::vector<Run> selected = m_table->selectedRuns();
        new CleanUpQuestion(this, m_context, selected.empty() ? std::nullopt : std::optional(selected.front()));
    }));
    auto *count = new Label({}, Tone::Muted);
    setLayout(
        flush(column({padded(row({toolBar({runs.openLog, runs.rerun, runs.kill, nullptr, runs.showJob, runs.copyLink}),
                                  grow(m_filter), count, toolBar({failures, dates, cleanUp})}),
                             0.75),
                      m_filter->problem(), rule(),
                      grow(splitter("runsSplit", Qt::Vertical, {grow(m_table, 2), grow(details, 1)}))})));
    setFocusProxy(m_table);

    const auto showState = [this, count, cleanUp] {
        const int rows = m_table->model().rowCount();
        count->setText(m_table->hasMore() && rows > 0 ? tr("%1+ runs").arg(Words::number(rows))
                                                      : tr("%Ln run(s)", nullptr, rows));
        allow(cleanUp, m_context.connection.refusal(Role::Administrator));
    };
    inEachLanguage(this, showState);
    connect(&context.connection, &Connection::stateChanged, this, showState);
    connect(&m_table->model(), &TableModel::updated, this, [this, showState] {
        showState();
        if (std::exchange(m_selectsFirstRow, false))
            m_table->select(0);
    });
    connect(m_filter, &FilterBox::finished, m_table, &Table::enter);
    connect(m_table, &Table::filterChosen, m_filter, &FilterBox::setTerm);
    connect(m_table, &Table::selectionChanged, this, [this, details] {
        const std::vector<Run> one = m_table->selectedRows().size() == 1 ? m_table->selectedRuns() : std::vector<Run>();
        details->setRun(one.empty() ? nullptr : &one.front());
        emit selectionChanged();
    });
    m_filter->setText({});
}

Result<> RunsScreen::applyFilter(const QString &text)
{
    const Result<RunQuery> query = runQueryOf(text, m_context.connection.now());
    if (!query)
        return query.error();
    const bool isFiltered = *query != RunQuery();
    m_selectsFirstRow = !query->ids.isEmpty();
    m_table->setEmptyState(isFiltered ? TR("Nothing matches this filter.") : TR("Nothing has run yet."),
                           isFiltered ? m_clearFilter : nullptr);
    m_table->setQuery(*query);
    return {};
}

void RunsScreen::askForDates()
{
    const Instant now = m_context.connection.now();
    const Result<RunQuery> query = runQueryOf(m_filter->text(), now);
    const RunQuery shown = query ? *query : RunQuery();
    new PeriodQuestion(
        this, shown.from.value_or(now - 24h), shown.to.value_or(now + 1min),
        [this](Instant from, Instant to) { m_filter->setText(withDueTimes(m_filter->text(), from, to)); });
}

Selection RunsScreen::selection() const
{
    return {{}, m_table->selectedRuns()};
}

QString RunsScreen::place() const
{
    return m_filter->text();
}

void RunsScreen::goTo(const QString &place)
{
    m_filter->setText(place);
}

void RunsScreen::beginSearch()
{
    m_filter->beginTyping();
}

} // namespace carillon
