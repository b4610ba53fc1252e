#include "overviewscreen.h"

#include "jobs/jobactions.h"

#include "historycard.h"
#include "runs/runtable.h"
#include "tile.h"
#include "timeline/agendatable.h"
#include "troublefeed.h"
#include "troubletable.h"

namespace carillon {

namespace {

QWidget *titled(const Text &title, QWidget *content)
{
    QWidget *box = card(padded(column({heading(title), grow(content)})));
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    box->setMinimumHeight(15 * gap());
    return box;
}

} // namespace

OverviewScreen::OverviewScreen(const ViewContext &context)
    : m_context(context)
    , m_trouble(new TroubleTable("trouble", context))
    , m_failing(tile("failingTile", TR("Failing jobs"), Symbol::Cross, Tone::Bad, Screen::Jobs, "is:failing"))
    , m_missed(tile("missedTile", TR("Jobs that missed"), Symbol::Bang, Tone::Doubtful, Screen::Jobs, "is:missed"))
    , m_unserved(
          tile("unservedTile", TR("Groups with no executor"), Symbol::Warning, Tone::Doubtful, Screen::Executors, {}))
    , m_running(tile("runningTile", TR("Jobs running"), Symbol::Running, Tone::Accent, Screen::Jobs, "is:running"))
    , m_jobs(tile("jobsTile", TR("Jobs in all"), Symbol::Jobs, Tone::Plain, Screen::Jobs, {}))
    , m_executors(tile("executorsTile", TR("Executors online"), Symbol::Executors, Tone::Plain, Screen::Executors, {}))
    , m_counts(
          this, std::bind_front(&ApiClient::jobCounts, &context.connection.api(), JobFilter()),
          [this](const Page<JobCounts> &page) { showCounts(page.items); }, 1s)
{

    auto *agenda = new AgendaTable("comingFires", context);
    agenda->view().hideColumn(AgendaTable::Time);
    agenda->view().hideColumn(AgendaTable::Schedule);
    auto *history = new HistoryCard(context);
    history->setMinimumHeight(29 * gap());
    history->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setLayout(column({scrolling(panel(padded(column(
        {row({grow(m_failing), grow(m_missed), grow(m_unserved), grow(m_running), grow(m_jobs), grow(m_executors)}),
         grow(row({grow(titled(TR("Needs attention"), m_trouble), 7), grow(titled(TR("Running now"), makeRunning()), 4),
                   grow(titled(TR("Next fires"), agenda), 4)})),
         grow(history)}))))}));
    setFocusProxy(m_trouble);
    m_trouble->setMenu(context.jobActions.menu());
    connect(m_trouble, &Table::selectionChanged, this, &View::selectionChanged);
    context.connection.keepLive(m_counts, touchesJobsOrRuns);
    connect(&context.connection, &Connection::groupsChanged, this, &OverviewScreen::showGroups);
    showGroups();
}

Selection OverviewScreen::selection() const
{
    return {m_trouble->selectedJobs()};
}

Tile *OverviewScreen::tile(const QString &name, const Text &title, Symbol symbol, Tone tone, Screen screen,
                           const QString &place)
{
    auto *made = new Tile(name, title, symbol, tone);
    connect(made, &Tile::clicked, this, [this, screen, place] { m_context.navigator.showScreen(screen, place); });
    return made;
}

QWidget *OverviewScreen::makeRunning()
{
    auto *table = new Table("runningNow", TR("Running now"));
    const ListModel<Run>::Columns all = RunTable::columns(m_context.connection);
    auto &model =
        table->adopt(new PagedModel<Run>(table, ListModel<Run>::Columns{all[RunTable::JobName], all[RunTable::Took]}));
    model.setSource(pagesOf(m_context.connection.api(), &ApiClient::runs, RunQuery{.states = {RunState::Running}}));
    m_context.connection.keepLive(model.request(), touchesRuns);
    table->watch(model.request());
    table->setEmptyState(TR("Nothing is running."));
    table->repaintEverySecond();
    connect(table, &Table::activated, this,
            [this, &model](int index) { m_context.navigator.openLog(model.at(index).id); });
    return table;
}

void OverviewScreen::showCounts(const std::vector<JobCounts> &counts)
{
    using State = std::optional<JobState>;
    for (const auto &[shown, state] : {std::pair<Tile *, State>{m_failing, JobState::Failing},
                                       {m_missed, JobState::Missed},
                                       {m_running, JobState::Running},
                                       {m_jobs, {}}}) {
        qint64 sum = 0;
        for (const JobCounts &group : counts)
            sum += group.in(state);
        shown->setNumber(sum);
    }
}

void OverviewScreen::showGroups()
{
    qint64 online = 0;
    for (const Group &group : m_context.connection.groups())
        online += std::ranges::count(group.executors, ExecutorState::Online, &ExecutorStatus::state);
    m_executors->setNumber(online);
    m_unserved->setNumber(m_context.trouble.groupsWithoutExecutor().size());
}

} // namespace carillon
