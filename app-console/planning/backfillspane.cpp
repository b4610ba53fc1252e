#include "backfillspane.h"

#include "look/words.h"
#include "planwording.h"
#include "tables/table.h"

namespace carillon {

BackfillsPane::BackfillsPane(const ViewContext &context)
    : m_context(context)
    , m_table(new Table("backfills", TR("Backfills")))
    , m_model(m_table->adopt(new ListModel<Backfill>(columns())))
    , m_request(this, std::bind_front(&ApiClient::backfills, &context.connection.api()),
                [this](Page<Backfill> page) { m_model.setItems(std::move(page.items)); })
{
    QAction *showRuns = action(this, {"showBackfilled", TR("Show runs"), Symbol::Runs}, [this] {
        m_context.navigator.showScreen(Screen::Runs, FilterTerm{"job", selected()->job}.text() + " cause:backfill");
    });
    QAction *cancel = action(this, {"cancelBackfill", TR("Cancel the rest"), Symbol::Close}, [this] {
        m_context.connection.api().cancelBackfill(
            selected()->id, this,
            m_context.navigator.reporter<Backfill>(tr("Cancel the backfill of %1").arg(selected()->job)));
    });
    setLayout(flush(column({padded(row({toolBar({showRuns, cancel}), grow()}), 0.75), rule(), grow(m_table)})));
    setFocusProxy(m_table);
    m_table->setMenu({showRuns, cancel});
    m_table->setEmptyState(TR("There are no backfills. Start one from a job's menu."));
    m_table->watch(m_request);
    context.connection.keepLive(m_request, std::mem_fn(&Change::hasPlans));

    const auto updateActions = [this, showRuns, cancel] {
        allow(showRuns, selected() ? QString() : tr("Select one backfill."));
        allow(cancel, refusalToCancel());
    };
    connect(m_table, &Table::activated, showRuns, &QAction::trigger);
    connect(m_table, &Table::selectionChanged, this, updateActions);
    connect(&context.connection, &Connection::stateChanged, this, updateActions);
    inEachLanguage(this, updateActions);
}

ListModel<Backfill>::Columns BackfillsPane::columns() const
{
    const auto timeOf = [this](Instant BackfillRequest::*member) {
        return [this, member](const Backfill &backfill) {
            return Cell(Words::time(backfill.request.*member, m_context.connection.now()));
        };
    };
    const auto state = [](const Backfill &backfill) {
        StatusLook look = lookOf(backfill.isActive()                              ? RunState::Running
                                     : backfill.state == BackfillState::Cancelled ? RunState::Killed
                                     : backfill.failed > 0                        ? RunState::Failed
                                                                                  : RunState::Succeeded);
        look.word = PlanWording::of(backfill.state);
        return Cell(look);
    };
    const auto progress = [](const Backfill &backfill) {
        return Cell(
            u"%1 / %2"_s.arg(Words::number(backfill.succeeded + backfill.failed), Words::number(backfill.count)));
    };
    return {
        {{TR("ID"), 5, Qt::AlignRight}, [](const Backfill &backfill) { return Cell(backfill.id.text(), Tone::Muted); }},
        {{TR("State"), 14}, state},
        {{TR("Job"), 30}, [](const Backfill &backfill) { return Cell(backfill.job); }},
        {{TR("Progress"), 16}, progress},
        {{TR("Failed"), 8, Qt::AlignRight},
         [](const Backfill &backfill) {
             return Cell(Words::number(backfill.failed), backfill.failed > 0 ? Tone::Bad : Tone::Muted);
         }},
        {{TR("From"), 19}, timeOf(&BackfillRequest::from)},
        {{TR("Until"), 19}, timeOf(&BackfillRequest::to)},
        {{TR("User"), 12}, [](const Backfill &backfill) { return Cell(backfill.user); }}};
}

const Backfill *BackfillsPane::selected() const
{
    return m_table->selectedRows().size() == 1 ? &m_model.at(m_table->selectedRow()) : nullptr;
}

QString BackfillsPane::refusalToCancel() const
{
    if (!selected())
        return tr("Select one backfill.");
    const Group *group = m_context.connection.group(selected()->groupId);
    return selected()->state == BackfillState::Running
        ? m_context.connection.refusal(Role::Operator, group ? group->spec.name : QString())
        : tr("This backfill has ended.");
}

} // namespace carillon
