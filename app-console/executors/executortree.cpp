#include "executortree.h"

#include "look/words.h"
#include "wording.h"

#include <QShortcut>

namespace carillon {

namespace {

/// Most executors report every 30 s, and the .NET one every 60 s.
constexpr Duration lateHeartbeat = 65s;

} // namespace

ExecutorTree::ExecutorTree(const QString &name, Connection &connection)
    : Table(name, TR("Executors"))
    , m_connection(connection)
    , m_model(adopt(new ListModel<Node>(columns(), [](const Node &node) {
        return node.group.text() + u' ' + (node.executor ? node.executor->address : QString());
    })))
{
    view().setAlternatingRowColors(false);
    repaintEverySecond();
    for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Right})
        new QShortcut(
            key, &view(), this, [this, key] { setFolded(view().currentIndex().row(), key == Qt::Key_Left); },
            Qt::WidgetShortcut);
    connect(&view(), &QTreeView::clicked, this, [this](const QModelIndex &index) {
        const bool isOnArrow = view().viewport()->mapFromGlobal(QCursor::pos()).x() < 4 * gap();
        if (isOnArrow && !m_model.at(index.row()).executor)
            setFolded(index.row(), !m_folded.contains(m_model.at(index.row()).group));
    });
    connect(&connection, &Connection::groupsChanged, this, &ExecutorTree::list);
    list();
}

ListModel<ExecutorTree::Node>::Columns ExecutorTree::columns() const
{
    const auto name = [this](const Node &node) {
        Cell cell(node.executor ? node.executor->address : node.groupName);
        if (const Group *group = m_connection.group(node.group);
            group && !node.executor && !group->spec.title.isEmpty())
            cell.text += u"  ·  "_s + group->spec.title;
        cell.icon = node.executor ? dotIcon(Qt::transparent)
                                  : iconOf(m_folded.contains(node.group) ? Symbol::Forward : Symbol::Down);
        cell.isHeading = !node.executor;
        return cell;
    };
    const auto heartbeat = [this](const Node &node) {
        const std::optional<Instant> time = node.executor ? node.executor->lastHeartbeat : std::nullopt;
        const Instant now = m_connection.now();
        return Cell(Words::distance(time ? std::optional(std::min(*time, now)) : time, now))
            .explained(Words::time(time, now));
    };
    const auto program = [](const Node &node) {
        return Cell(node.executor ? Wording::program(*node.executor) : QString());
    };
    return {{{TR("Group or executor"), 36}, name},
            {{TR("State"), 24}, [this](const Node &node) { return stateOf(node); }},
            {{TR("Heartbeat"), 19}, heartbeat},
            {{TR("Open runs"), 8, Qt::AlignRight},
             [](const Node &node) { return Cell(node.executor ? Words::number(node.executor->openRuns) : QString()); }},
            {{TR("Speaks"), 22}, program},
            {{TR("Handlers and notes"), 44}, [this](const Node &node) { return notesOf(node); }}};
}

Cell ExecutorTree::stateOf(const Node &node) const
{
    if (!node.executor) {
        const Group *group = m_connection.group(node.group);
        const auto serving = group ? std::ranges::count_if(group->executors, &ExecutorStatus::takesRuns) : 0;
        if (serving == 0)
            return StatusLook{tr("No executor"), Symbol::Warning, Tone::Doubtful};
        return {tr("%1 of %2 serving").arg(serving).arg(group->executors.size()), Tone::Muted};
    }
    const ExecutorStatus &executor = *node.executor;
    constexpr std::array<std::pair<Symbol, Tone>, 4> marks{{{Symbol::Disc, Tone::Good},
                                                            {Symbol::Cross, Tone::Bad},
                                                            {Symbol::Question, Tone::Bad},
                                                            {Symbol::Ring, Tone::Muted}}};
    StatusLook look{Words::of(executor.state), marks[size_t(executor.state)].first,
                    marks[size_t(executor.state)].second};
    const bool isLive = m_connection.state() == Connection::State::Live;
    if (executor.state == ExecutorState::Online && isLive && executor.lastHeartbeat
        && m_connection.now() - *executor.lastHeartbeat > lateHeartbeat)
        look = {tr("Late"), Symbol::Clock, Tone::Doubtful};
    if (executor.drained)
        look = {executor.state == ExecutorState::Online ? tr("Drained") : tr("%1, drained").arg(look.word),
                Symbol::Pause, Tone::Doubtful};
    return look;
}

Cell ExecutorTree::notesOf(const Node &node) const
{
    if (node.executor && !node.executor->problem.isEmpty())
        return {node.executor->problem, Tone::Bad};
    if (node.executor) {
        const QString limits = Wording::limits(*node.executor);
        return Cell(node.executor->details ? node.executor->details->handlers.join(", ") : limits, Tone::Muted)
            .explained(limits);
    }
    const Group *group = m_connection.group(node.group);
    if (!group)
        return {};
    QStringList notes{group->spec.addresses.isEmpty() ? tr("Executors register themselves") : tr("Fixed addresses")};
    if (group->hasOwnToken)
        notes.append(group->isRotatingToken ? tr("own token, and the previous one") : tr("own token"));
    return {notes.join(u"  ·  "_s), Tone::Muted};
}

void ExecutorTree::showOnly(const QString &group)
{
    if (std::exchange(m_only, group) != group)
        list();
}

void ExecutorTree::setSearch(const QString &text)
{
    m_search = text.trimmed();
    list();
}

void ExecutorTree::list()
{
    const auto matches = [this](const QString &text) { return text.contains(m_search, Qt::CaseInsensitive); };
    std::vector<Node> nodes;
    for (const Group &group : m_connection.groups()) {
        const bool groupMatches = matches(group.spec.name) || matches(group.spec.title);
        if ((!m_only.isEmpty() && group.spec.name != m_only)
            || (!groupMatches && std::ranges::none_of(group.executors, matches, &ExecutorStatus::address)))
            continue;
        nodes.push_back({group.id, group.spec.name});
        for (const ExecutorStatus &executor : group.executors) {
            if (!m_folded.contains(group.id) && (groupMatches || matches(executor.address)))
                nodes.push_back({group.id, group.spec.name, executor});
        }
    }
    m_model.setItems(std::move(nodes));
}

void ExecutorTree::setFolded(int row, bool isFolded)
{
    if (row < 0)
        return;
    const GroupId group = m_model.at(row).group;
    if (isFolded)
        m_folded.insert(group);
    else
        m_folded.remove(group);
    list();
    select(int(std::ranges::find(m_model.items(), group, &Node::group) - m_model.items().begin()));
}

} // namespace carillon
