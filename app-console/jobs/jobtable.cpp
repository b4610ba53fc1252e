#include "jobtable.h"

#include "look/words.h"
#include "schedulewording.h"

#include <QApplication>
#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace carillon {

namespace {

constexpr int firesInAStrip = 10;

std::optional<JobOrder> orderOf(int section)
{
    using enum JobOrder;
    return std::array<std::optional<JobOrder>, 10>{State, Id, Name, {}, {}, NextFire, Trouble, Handler, Owner, {}}.at(
        section);
}

/// Oldest first. A bad outcome is taller, so that colour is not needed to see it.
class StripDelegate : public QStyledItemDelegate
{
public:
    using StatesOf = std::function<std::vector<RunState>(int row)>;

    StripDelegate(QObject *parent, StatesOf statesOf) : QStyledItemDelegate(parent), m_statesOf(std::move(statesOf)) {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        QApplication::style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
        const QRectF area = option.rect.adjusted(gap() / 2, gap() * 3 / 4, -gap(), -gap() * 3 / 4);
        const double pitch = std::floor(std::min(area.width() / firesInAStrip, 1.2 * gap()));
        const std::vector<RunState> states = m_statesOf(index.row());
        for (int place = 0; place < firesInAStrip; ++place) {
            const size_t age = firesInAStrip - 1 - place;
            const Tone tone = age < states.size() ? lookOf(states[age]).tone : Tone::Plain;
            const double share = tone == Tone::Plain ? 0.12
                : tone == Tone::Muted                ? 0.25
                : tone == Tone::Good                 ? 0.5
                : tone == Tone::Bad                  ? 1
                                                     : 0.75;
            const double height = std::round(share * area.height());
            painter->fillRect(QRectF(area.left() + place * pitch, area.bottom() - height, pitch - 2, height),
                              tone == Tone::Plain ? lineColour() : tintOf(tone, 0.85));
        }
    }

private:
    StatesOf m_statesOf;
};

} // namespace

JobTable::JobTable(Connection &connection)
    : Table("jobs", TR("Jobs"))
    , m_connection(connection)
    , m_model(adopt(new PagedModel<Job>(this, columns())))
    , m_recentRequest(
          this,
          [this](const QObject *context, const Callback<Page<RecentFires>> &done) {
              m_recentAskedFor = shownJobs();
              if (m_recentAskedFor.isEmpty())
                  done(Page<RecentFires>());
              else
                  m_connection.api().recentFires({m_recentAskedFor, firesInAStrip}, context, done);
          },
          [this](const Page<RecentFires> &page) {
              if (m_recent.size() > qsizetype(50) * RecentQuery::mostJobs)
                  m_recent.clear();
              for (const RecentFires &fires : page.items)
                  m_recent.insert(fires.job, fires.states);
              view().viewport()->update();
          })
{
    view().setItemDelegateForColumn(
        LastRuns, new StripDelegate(this, [this](int index) { return m_recent.value(m_model.at(index).id); }));
    QHeaderView *header = view().header();
    header->setSectionsClickable(true);
    header->setSortIndicatorShown(true);
    header->setSortIndicator(Name, Qt::AscendingOrder);
    repaintEverySecond();
    watch(m_model.request());
    connection.keepLive(m_model.request(), [this](const Change &change) {
        return touchesJobs(change)
            || (touchesRuns(change)
                && (m_query.filter.state == JobState::Running || m_query.order == JobOrder::NextFire));
    });
    connection.keepLive(m_recentRequest, touchesRuns);

    connect(header, &QHeaderView::sortIndicatorChanged, this, &JobTable::sortBy);
    connect(this, &Table::shownRowsChanged, this, [this] {
        if (shownJobs() != m_recentAskedFor)
            m_recentRequest.refresh();
    });
    connect(&m_model, &TableModel::updated, this, [this] {
        if (!std::exchange(m_selectsFirstRow, false))
            return;
        view().scrollToTop();
        if (selectedRow() < 0 || selectedRow() > lastShownRow())
            select(0);
    });
    ask();
}

StatusLook JobTable::lookOfJob(const Job &job)
{
    if (job.awaitsCutOver)
        return {tr("Awaits cut-over"), Symbol::Clock, Tone::Muted};
    if (!job.enabled)
        return lookOf(JobState::Off);
    return !job.trouble ? lookOf(JobState::On)
                        : lookOf(job.trouble->state == RunState::Missed ? JobState::Missed : JobState::Failing);
}

ListModel<Job>::Columns JobTable::columns() const
{
    const auto nextFire = [this](const Job &job) {
        const Instant now = m_connection.now();
        const std::optional<Instant> fire = job.fireAfter(now, m_connection.calendars());
        return Cell(Words::distance(fire, now)).explained(Words::time(fire, now));
    };
    const auto lastRuns = [this](const Job &job) {
        QStringList words;
        for (const RunState state : m_recent.value(job.id))
            words.prepend(Words::of(state));
        // The strip is drawn in its place, and needs its room from the start.
        return Cell(words.join(", ").leftJustified(40));
    };
    const auto task = [](const Job &job) {
        return Cell(Words::task(job.spec))
            .filtering("handler", job.spec.script ? nameOf(job.spec.script->language) : job.spec.handler);
    };
    return {
        {{TR("State"), 13},
         [](const Job &job) {
             return Cell(lookOfJob(job)).filtering("is", nameOf(job.enabled ? JobState::On : JobState::Off));
         }},
        {{TR("ID"), 7, Qt::AlignRight}, [](const Job &job) { return Cell(job.id.text(), Tone::Muted); }},
        {{TR("Job"), 34}, [](const Job &job) { return Cell(job.spec.fullName()).filtering("group", job.spec.group); }},
        {{TR("Title"), 24}, [](const Job &job) { return Cell(job.spec.title, Tone::Muted); }},
        {{TR("Schedule"), 34},
         [](const Job &job) {
             const bool onlyFollows = job.spec.schedule == carillon::Schedule() && !job.spec.after.jobs.isEmpty();
             return Cell(onlyFollows ? tr("After %1").arg(job.spec.after.jobs.join(", "))
                                     : ScheduleWording::of(job.spec.schedule));
         }},
        {{TR("Next fire"), 16}, nextFire},
        {{TR("Last runs"), 9}, lastRuns},
        {{TR("Task"), 20}, task},
        {{TR("Owner"), 10}, [](const Job &job) { return Cell(job.spec.owner).filtering("owner", job.spec.owner); }},
        {{TR("Labels"), 10},
         [](const Job &job) {
             return Cell(job.spec.labels.join(", ")).filtering("label", job.spec.labels.join(u','));
         }},
    };
}

void JobTable::setFilter(const JobFilter &filter)
{
    if (std::exchange(m_query.filter, filter) != filter)
        ask();
}

void JobTable::sortBy(int section, Qt::SortOrder order)
{
    if (section < 0 || !orderOf(section)) {
        const QSignalBlocker quiet(view().header());
        view().header()->setSortIndicator(m_sortSection, m_query.isReversed ? Qt::DescendingOrder : Qt::AscendingOrder);
        return;
    }
    m_sortSection = section;
    m_query.order = *orderOf(section);
    m_query.isReversed = order == Qt::DescendingOrder;
    ask();
}

void JobTable::ask()
{
    m_selectsFirstRow = true;
    m_model.setSource(pagesOf(m_connection.api(), &ApiClient::jobs, m_query));
}

IdSet JobTable::shownJobs() const
{
    std::vector<qint64> ids;
    for (int index = firstShownRow(), last = lastShownRow(); index <= last && std::ssize(ids) < RecentQuery::mostJobs;
         ++index)
        ids.push_back(m_model.at(index).id.value);
    return IdSet::of(ids);
}

} // namespace carillon
