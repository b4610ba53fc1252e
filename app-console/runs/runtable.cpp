#include "runtable.h"

#include "look/words.h"
#include "runactions.h"
#include "wording.h"

#include <QHeaderView>

namespace carillon {

namespace {

constexpr int mostNewRunsCounted = 20;

} // namespace

RunTable::RunTable(const QString &name, const ViewContext &context)
    : Table(name, TR("Runs"))
    , m_connection(context.connection)
    , m_model(adopt(new PagedModel<Run>(this, columns(context.connection))))
    , m_badge(new QPushButton(iconOf(Symbol::Up, Tone::Accent), {}, &view()))
{
    m_badge->setObjectName(name + "Badge");
    m_badge->setDefault(true);
    setMenu(context.runActions.menu());
    repaintEverySecond();
    watch(m_model.request());
    m_connection.keepLive(m_model.request(), touchesRuns);
    connect(m_badge, &QPushButton::clicked, this, &RunTable::showNewRuns);
    connect(this, &Table::activated, this,
            [this, &navigator = context.navigator](int index) { navigator.openLog(m_model.at(index).id); });
    connect(this, &Table::shownRowsChanged, this, [this] {
        if (m_newRuns > 0 && !isBeingRead())
            m_model.request().refresh();
        showBadge();
    });
    connect(&m_model, &TableModel::updated, this, [this] {
        if (!std::exchange(m_showsQuery, true) || std::exchange(m_wantsNewRuns, false))
            view().scrollToTop();
    });
    inEachLanguage(this, [this] { showBadge(); });
}

ListModel<Run>::Columns RunTable::columns(const Connection &connection)
{
    const auto delay = [](const Run &run) {
        const bool isFirstTry =
            run.sentAt && run.attempt == 1 && run.cause != Cause::Rerun && run.cause != Cause::Imported;
        const Duration late = isFirstTry ? std::max(*run.sentAt - run.due, 0ms) : 0ms;
        return isFirstTry ? Cell(Wording::roughSpan(late), late >= 5s ? Tone::Doubtful : Tone::Muted) : Cell();
    };
    return {
        {{TR("State"), 15}, [](const Run &run) { return Cell(lookOf(run.state)).filtering("is", nameOf(run.state)); }},
        {{TR("Run"), 10, Qt::AlignRight},
         [](const Run &run) { return Cell(run.id.text(), Tone::Muted).filtering("fire", run.fire.text()); }},
        {{TR("Job"), 32}, [](const Run &run) { return Cell(run.jobName).filtering("job", run.jobName); }},
        {{TR("Cause"), 12},
         [](const Run &run) { return Cell(Words::of(run.cause)).filtering("cause", nameOf(run.cause)); }},
        {{TR("Due"), 17}, [&connection](const Run &run) { return Cell(Words::time(run.due, connection.now())); }},
        {{TR("Delay"), 8, Qt::AlignRight}, delay},
        {{TR("Took"), 12, Qt::AlignRight},
         [&connection](const Run &run) { return Cell(Wording::duration(run, connection.now())); }},
        {{TR("Executor"), 16},
         [](const Run &run) { return Cell(QUrl(run.executor).authority()).explained(run.executor); }},
        {{TR("Part"), 20}, [](const Run &run) { return Cell(Wording::part(run)); }},
        {{TR("Note"), 30}, [](const Run &run) { return Cell(Wording::note(run), Tone::Muted); }},
    };
}

void RunTable::setQuery(const RunQuery &query)
{
    if (std::exchange(m_query, query) == query)
        return;
    m_showsQuery = false;
    m_model.setSource(std::bind_front(&RunTable::fetch, this));
}

void RunTable::clear()
{
    m_query.reset();
    m_newRuns = 0;
    m_model.setSource({});
    m_model.setItems({});
}

bool RunTable::isBeingRead() const
{
    return m_showsQuery && !m_wantsNewRuns && m_model.rowCount() > 0 && (selectedRow() >= 0 || firstShownRow() > 0);
}

void RunTable::fetch(const QString &cursor, int limit, const QObject *context, const Callback<Page<Run>> &done)
{
    RunQuery query = *m_query;
    query.cursor = cursor;
    query.limit = limit;
    if (!isBeingRead()) {
        m_newRuns = 0;
        m_connection.api().runs(query, context, done);
        return;
    }
    const RunId top = m_model.at(0).id;
    if (cursor.isEmpty())
        query.cursor = RunQuery::cursorAt(top);
    RunQuery newest = *m_query;
    newest.limit = mostNewRunsCounted + 1;
    m_connection.api().runs(newest, context, [=, this](const Result<Page<Run>> &page) {
        if (page)
            m_newRuns = int(std::ranges::count_if(page->items, [top](const Run &run) { return run.id > top; }));
        m_connection.api().runs(query, context, done);
    });
}

void RunTable::showBadge()
{
    m_badge->setText(m_newRuns > mostNewRunsCounted ? tr("Many new runs") : tr("%n new run(s)", nullptr, m_newRuns));
    m_badge->adjustSize();
    m_badge->move(view().width() - m_badge->width() - 3 * gap(), view().header()->height() + gap() / 2);
    m_badge->setVisible(m_newRuns > 0);
}

void RunTable::showNewRuns()
{
    m_wantsNewRuns = true;
    m_model.setSource(std::bind_front(&RunTable::fetch, this));
}

} // namespace carillon
