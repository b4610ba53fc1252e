#include "freezespane.h"

#include "freezequestion.h"
#include "look/words.h"
#include "planwording.h"
#include "tables/table.h"

namespace carillon {

FreezesPane::FreezesPane(const ViewContext &context)
    : m_context(context)
    , m_table(new Table("freezes", TR("Freezes")))
    , m_model(m_table->adopt(
          new ListModel<FreezeStatus>(columns(), [](const FreezeStatus &status) { return status.freeze.id.text(); })))
    , m_request(this, std::bind_front(&ApiClient::freezes, &context.connection.api()),
                [this](Page<FreezeStatus> page) { m_model.setItems(std::move(page.items)); })
{
    QAction *create = action(this, {"newFreeze", TR("New freeze…"), Symbol::Add, QKeySequence::New},
                             [this] { new FreezeQuestion(this, m_context); });
    QAction *thaw = action(this, {"thaw", TR("Thaw…"), Symbol::Play, QKeySequence::Delete}, [this] { askToThaw(); });
    setLayout(flush(column({padded(row({toolBar({create, thaw}), grow()}), 0.75), rule(), grow(m_table)})));
    setFocusProxy(m_table);
    m_table->setMenu({thaw});
    m_table->setEmptyState(TR("Nothing is frozen."), create);
    m_table->watch(m_request);
    context.connection.keepLive(m_request, [this](const Change &change) {
        return change.hasPlans || (touchesRuns(change) && m_model.rowCount() > 0);
    });
    // A freeze begins and expires without an event.
    auto *ticker = new QTimer(this);
    connect(ticker, &QTimer::timeout, &m_request, &LiveRequest::refresh);
    ticker->start(5s);

    const auto updateActions = [this, create, thaw] {
        allow(create, m_context.connection.refusal(Role::Operator));
        allow(thaw, refusalToThaw());
    };
    connect(m_table, &Table::selectionChanged, this, updateActions);
    connect(&context.connection, &Connection::stateChanged, this, updateActions);
    inEachLanguage(this, updateActions);
}

ListModel<FreezeStatus>::Columns FreezesPane::columns() const
{
    const auto timeOf = [this](Instant Freeze::*member) {
        return [this, member](const FreezeStatus &status) {
            return Cell(Words::time(status.freeze.*member, m_context.connection.now()));
        };
    };
    const auto state = [](const FreezeStatus &status) {
        if (!status.hasBegun)
            return Cell(StatusLook{tr("Planned"), Symbol::Clock});
        return status.runningFires == 0
            ? Cell(StatusLook{tr("Quiet"), Symbol::Pause, Tone::Accent})
            : Cell(StatusLook{tr("Still running: %1").arg(Words::number(status.runningFires)), Symbol::Running,
                              Tone::Doubtful});
    };
    return {
        {{TR("ID"), 5, Qt::AlignRight},
         [](const FreezeStatus &status) { return Cell(status.freeze.id.text(), Tone::Muted); }},
        {{TR("State"), 18}, state},
        {{TR("Jobs"), 30}, [](const FreezeStatus &status) { return Cell(PlanWording::scope(status.freeze.scope)); }},
        {{TR("Reason"), 30}, [](const FreezeStatus &status) { return Cell(status.freeze.reason); }},
        {{TR("From"), 17}, timeOf(&Freeze::from)},
        {{TR("Until"), 17}, timeOf(&Freeze::until)},
        {{TR("Held"), 7, Qt::AlignRight},
         [](const FreezeStatus &status) { return Cell(Words::number(status.heldFires)); }},
        {{TR("On thaw"), 19},
         [](const FreezeStatus &status) { return Cell(PlanWording::onThaw(status.freeze.onThaw)); }},
        {{TR("User"), 12}, [](const FreezeStatus &status) { return Cell(status.freeze.user); }}};
}

QString FreezesPane::refusalToThaw() const
{
    if (m_table->selectedRows().size() != 1)
        return tr("Select one freeze.");
    const QStringList &groups = m_model.at(m_table->selectedRow()).freeze.scope.groups;
    return m_context.connection.refusal(groups.isEmpty() ? Role::Administrator : Role::Operator, groups.value(0));
}

void FreezesPane::askToThaw()
{
    const Freeze freeze = m_model.at(m_table->selectedRow()).freeze;
    auto *question = new Question(this, tr("End the freeze?"), tr("Thaw"));
    QComboBox *rule = comboBoxOf<Misfire>(PlanWording::onThaw);
    rule->setCurrentIndex(int(freeze.onThaw));
    question->explain(freeze.reason + u'\n' + PlanWording::scope(freeze.scope));
    question->form().add("onThaw", TR("Held fires"), rule);
    question->ask([=, this] {
        m_context.connection.api().thaw(freeze.id, {Misfire(rule->currentIndex())}, question,
                                        question->finisher<Nothing>([this, freeze](const Nothing &) {
                                            m_context.navigator.report(tr("Thaw: %1").arg(freeze.reason), {});
                                        }));
    });
}

} // namespace carillon
