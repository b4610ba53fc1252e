#include "executorsscreen.h"

#include "cutoverquestion.h"
#include "executortree.h"
#include "groupquestions.h"
#include "look/words.h"
#include "views/batch.h"
#include "widgets/question.h"

namespace carillon {

ExecutorsScreen::ExecutorsScreen(const ViewContext &context)
    : m_context(context)
    , m_tree(new ExecutorTree("executors", context.connection))
    , m_search(searchEdit("executorSearch", TR("Group, title or address")))
{
    auto *questions = new GroupQuestions(this, context);
    const auto onGroup = [this, questions](auto ask) {
        return [this, questions, ask] { (questions->*ask)(Group(*selectedGroup())); };
    };
    m_drain = action(this, {"drain", TR("Drain…"), Symbol::Pause}, [this] { setDrained(true); });
    m_resume = action(this, {"undrain", TR("Resume"), Symbol::Play}, [this] { setDrained(false); });
    m_create = action(this, {"newGroup", TR("New group…"), Symbol::Add, QKeySequence::New},
                      [questions] { questions->edit({}); });
    m_edit = terse(action(this, {"editGroup", TR("Edit group…"), Symbol::Edit}, onGroup(&GroupQuestions::edit)));
    m_remove = terse(action(this, {"deleteGroup", TR("Delete group…"), Symbol::Delete, QKeySequence::Delete},
                            onGroup(&GroupQuestions::remove)));
    m_setToken = terse(
        action(this, {"setGroupToken", TR("New executor token…"), Symbol::Key}, onGroup(&GroupQuestions::setToken)));
    m_retireToken = action(this, {"retireGroupToken", TR("Retire the previous token…")},
                           onGroup(&GroupQuestions::retirePreviousToken));
    m_removeToken =
        action(this, {"removeGroupToken", TR("Use the global token…")}, onGroup(&GroupQuestions::removeToken));
    m_showJobs = terse(action(this, {"showGroupJobs", TR("Show the group's jobs"), Symbol::Jobs}, [this] {
        m_context.navigator.showScreen(Screen::Jobs, FilterTerm{"group", selectedGroup()->spec.name}.text());
    }));
    m_cutOver = action(this, {"cutOver", TR("Cut over from XXL-JOB…")}, [this] {
        new CutOverQuestion(this, m_context, selectedGroup() ? selectedGroup()->spec.name : QString());
    });
    m_clearSearch = action(this, {"clearExecutorSearch", TR("Clear filter")}, [this] { m_search->clear(); });
    setLayout(flush(column(
        {padded(row({toolBar({m_create, nullptr, m_drain, m_resume, nullptr, m_edit, m_setToken, m_showJobs, m_remove}),
                     grow(m_search)}),
                0.75),
         rule(), grow(m_tree)})));
    setFocusProxy(m_tree);
    m_tree->setMenu({m_drain, m_resume, nullptr, m_showJobs, m_edit, nullptr, m_setToken, m_retireToken, m_removeToken,
                     nullptr, m_cutOver, m_remove});

    connect(m_search, &QLineEdit::textChanged, m_tree, &ExecutorTree::setSearch);
    connect(m_search, &QLineEdit::returnPressed, m_tree, &Table::enter);
    connect(m_tree, &Table::activated, this, [this] { (m_edit->isEnabled() ? m_edit : m_showJobs)->trigger(); });
    connect(m_tree, &Table::selectionChanged, this, &ExecutorsScreen::updateActions);
    connect(&context.connection, &Connection::stateChanged, this, &ExecutorsScreen::updateActions);
    // How many runs an executor has open is no change of its group.
    connect(&context.connection, &Connection::changed, this, [this](const Change &change) {
        if (touchesRuns(change) && isVisible())
            m_context.connection.refreshGroups();
    });
    inEachLanguage(this, [this] { updateActions(); });
}

void ExecutorsScreen::beginSearch()
{
    m_search->setFocus();
    m_search->selectAll();
}

const Group *ExecutorsScreen::selectedGroup() const
{
    const std::vector<ExecutorTree::Node> nodes = m_tree->selectedNodes();
    return !nodes.empty() && nodes.front().group == nodes.back().group ? m_context.connection.group(nodes.front().group)
                                                                       : nullptr;
}

void ExecutorsScreen::updateActions()
{
    const Connection &connection = m_context.connection;
    const Group *group = selectedGroup();
    const QString needsGroup = group ? QString() : tr("Select one group.");
    const QString forGroup = group ? connection.refusal(Role::Administrator) : needsGroup;
    for (QAction *each : {m_create, m_cutOver})
        allow(each, connection.refusal(Role::Administrator));
    allow(m_showJobs, needsGroup);
    for (QAction *each : {m_edit, m_remove, m_setToken})
        allow(each, forGroup);
    allow(m_retireToken, !group || group->isRotatingToken ? forGroup : tr("The group has only one valid token."));
    allow(m_removeToken, !group || group->hasOwnToken ? forGroup : tr("The group has no token of its own."));

    const std::vector<ExecutorTree::Node> nodes = m_tree->selectedNodes();
    for (const bool isDrained : {false, true}) {
        const auto node = std::ranges::find_if(nodes, [=](const ExecutorTree::Node &each) {
            return each.executor && each.executor->drained == isDrained;
        });
        const QString needsOne =
            isDrained ? tr("Select a drained executor.") : tr("Select an executor that is not drained.");
        allow(isDrained ? m_resume : m_drain,
              node == nodes.end() ? needsOne : connection.refusal(Role::Editor, node->groupName));
    }
    const bool isFiltered = !m_search->text().isEmpty();
    m_tree->setEmptyState(isFiltered ? TR("Nothing matches this filter.")
                                     : TR("No groups yet. An executor makes its group when it registers."),
                          isFiltered ? m_clearSearch : m_create);
}

void ExecutorsScreen::setDrained(bool isDrained)
{
    QStringList names;
    std::vector<Batch::Step> steps;
    for (const ExecutorTree::Node &node : m_tree->selectedNodes()) {
        if (!node.executor || node.executor->drained == isDrained)
            continue;
        names.append(tr("%1 of %2").arg(node.executor->address, node.groupName));
        steps.push_back({(isDrained ? tr("Drain %1") : tr("Resume %1")).arg(names.last()),
                         [this, node, isDrained](const QObject *guard, const Callback<> &done) {
                             m_context.connection.api().drain(node.group, {node.executor->address, isDrained}, guard,
                                                              Batch::ignoringReply<Group>(done));
                         }});
    }
    if (!isDrained) {
        new Batch(this, m_context.navigator, steps);
        return;
    }
    auto *question = new Question(this, tr("Drain %n executor(s)?", nullptr, int(names.size())), tr("Drain"));
    question->explain(Words::someOf(names));
    question->explain(tr("A drained executor finishes the runs that it has, and gets no new ones until you resume it."),
                      Tone::Muted);
    question->confirm([this, steps] { new Batch(this, m_context.navigator, steps); });
}

} // namespace carillon
