#include "jobfacets.h"

#include "look/words.h"
#include "widgets/question.h"

#include <QHeaderView>

namespace carillon {

namespace {

/// The facets themselves narrow the counts on this side.
JobFilter withoutFacets(JobFilter filter)
{
    filter.group.clear();
    filter.state.reset();
    return filter;
}

} // namespace

JobFacets::JobFacets(Connection &connection)
    : Table("jobFacets", TR("Filters"))
    , m_connection(connection)
    , m_model(adopt(new ListModel<Facet>(
          {{{TR("Filter"), 20},
            [](const Facet &facet) {
                Cell cell(facet.title, facet.kind == Facet::Heading ? Tone::Muted : Tone::Plain);
                cell.icon = facet.icon;
                cell.isHeading = facet.kind == Facet::Heading;
                return cell;
            }},
           {{TR("Jobs"), 8, Qt::AlignRight},
            [](const Facet &facet) {
                return Cell(facet.count ? Words::number(*facet.count) : QString(), Tone::Muted);
            }}},
          [](const Facet &facet) { return QString::number(facet.kind) + facet.value + facet.title; })))
    , m_request(
          nullptr,
          [this](const QObject *context, const Callback<Page<JobCounts>> &done) {
              m_connection.api().jobCounts(withoutFacets(m_filter), context, done);
          },
          [this](Page<JobCounts> page) {
              m_counts = std::move(page.items);
              list();
          },
          1s)
{
    setContentsMargins(gap() * 3 / 4, 0, gap() * 3 / 4, 0);
    view().setHeaderHidden(true);
    view().setAlternatingRowColors(false);
    view().setSelectionMode(QAbstractItemView::NoSelection);
    view().setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view().viewport()->setBackgroundRole(QPalette::Window);
    setMenu({action(this, {"forgetFilter", TR("Delete saved filter"), Symbol::Delete}, [this] {
        if (const int index = view().currentIndex().row(); index >= 0 && m_model.at(index).kind == Facet::Saved) {
            QVariantMap filters = saved();
            filters.remove(m_model.at(index).title);
            QSettings().setValue(savedKey(), filters);
            list();
        }
    })});
    connect(view().selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex &index) {
        actions().constFirst()->setVisible(index.isValid() && m_model.at(index.row()).kind == Facet::Saved);
    });
    connect(&view(), &QTreeView::clicked, this, [this](const QModelIndex &index) { choose(index.row()); });
    connect(this, &Table::activated, this, &JobFacets::choose);
    connect(&connection, &Connection::groupsChanged, this, &JobFacets::list);
    connection.keepLive(m_request, [this](const Change &change) {
        return touchesJobs(change) || (touchesRuns(change) && isVisible());
    });
    onEvent(this, QEvent::Show, [this] { m_request.refresh(); });
    inEachLanguage(this, [this] { list(); });
}

void JobFacets::setFilter(const QString &text, const JobFilter &filter)
{
    m_text = text;
    if (withoutFacets(std::exchange(m_filter, filter)) != withoutFacets(filter))
        m_request.reload();
    list();
}

void JobFacets::list()
{
    const auto count = [this](std::optional<JobState> state, const QString &name) {
        const Group *group = m_connection.group(name);
        qint64 sum = 0;
        for (const JobCounts &counts : m_counts)
            sum += name.isEmpty() || (group && counts.group == group->id) ? counts.in(state) : 0;
        return sum;
    };
    std::vector<Facet> facets{
        {Facet::Heading, {}, tr("State")},
        {Facet::State, {}, tr("All"), iconOf(Symbol::Jobs), count({}, m_filter.group), !m_filter.state}};
    for (const JobState state : {JobState::Failing, JobState::Missed, JobState::Running, JobState::On, JobState::Off})
        facets.push_back({Facet::State, nameOf(state), Words::of(state), lookOf(state).icon(),
                          count(state, m_filter.group), m_filter.state == state});

    const QVariantMap filters = saved();
    if (!filters.isEmpty())
        facets.push_back({Facet::Heading, {}, tr("Saved filters")});
    for (const auto &[name, text] : filters.asKeyValueRange())
        facets.push_back({Facet::Saved, text.toString(), name, iconOf(Symbol::Bookmark), {}, text == m_text});

    facets.push_back({Facet::Heading, {}, tr("Groups")});
    facets.push_back(
        {Facet::Group, {}, tr("All"), iconOf(Symbol::Jobs), count(m_filter.state, {}), m_filter.group.isEmpty()});
    for (const QString &name : m_connection.groupNames())
        facets.push_back(
            {Facet::Group, name, name, iconOf(Symbol::Executors), count(m_filter.state, name), m_filter.group == name});
    m_model.setItems(std::move(facets));

    QItemSelection active;
    for (int index = 0; index < m_model.rowCount(); ++index) {
        if (m_model.at(index).isActive)
            active.select(m_model.index(index, 0), m_model.index(index, 1));
    }
    view().selectionModel()->select(active, QItemSelectionModel::ClearAndSelect);
    if (!m_request.isLoading())
        emit counted(count(m_filter.state, m_filter.group));
}

void JobFacets::choose(int row)
{
    const Facet facet = m_model.at(row);
    if (facet.kind == Facet::Saved)
        emit chosen(facet.value);
    else if (facet.kind != Facet::Heading)
        emit chosen(
            withTerm(withTerm(m_text, {"id", {}}), {facet.kind == Facet::State ? u"is"_s : u"group"_s, facet.value}));
}

void JobFacets::askToSave()
{
    auto *question = new Question(this, tr("Save this filter"), tr("Save"));
    QLineEdit *name = lineEdit(fixedText(m_text));
    question->form().add("name", TR("Name"), name);
    question->confirm([this, name, text = m_text] {
        QVariantMap filters = saved();
        filters.insert(name->text().trimmed().isEmpty() ? text : name->text().trimmed(), text);
        QSettings().setValue(savedKey(), filters);
        list();
    });
}

QString JobFacets::savedKey() const
{
    return m_connection.profile().settingsGroup() + "/savedJobFilters";
}

QVariantMap JobFacets::saved() const
{
    return QSettings().value(savedKey()).toMap();
}

} // namespace carillon
