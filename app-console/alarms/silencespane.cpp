#include "silencespane.h"

#include "alarmwording.h"
#include "connection/connection.h"
#include "look/words.h"
#include "silencequestion.h"
#include "tables/table.h"
#include "views/batch.h"
#include "widgets/layouts.h"

#include <QAction>
#include <QBoxLayout>
#include <QToolBar>

namespace carillon {

SilencesPane::SilencesPane(const ViewContext &context)
    : m_context(context)
    , m_table(new Table("silences", TR("Silences")))
    , m_model(m_table->adopt(new ListModel<Silence>(columns())))
    , m_request(this, std::bind_front(&ApiClient::silences, &context.connection.api()),
                [this](Page<Silence> page) { m_model.setItems(std::move(page.items)); })
{
    QAction *create = action(this, {"newSilence", TR("New silence…"), Symbol::Add, QKeySequence::New},
                             [this] { new SilenceQuestion(this, m_context.connection, m_context.navigator, {}); });
    QAction *end =
        action(this, {"endSilence", TR("End now"), Symbol::Close, QKeySequence::Delete}, [this] { endSelected(); });
    setLayout(flush(column({padded(row({toolBar({create, end}), grow()}), 0.75), rule(), grow(m_table)})));
    setFocusProxy(m_table);
    m_table->setMenu({end});
    m_table->setEmptyState(TR("Nothing is silenced."), create);
    m_table->watch(m_request);
    context.connection.keepLive(m_request, std::mem_fn(&Change::hasAlarms));

    const auto updateActions = [this, create, end] {
        allow(create, m_context.connection.refusal(Role::Operator));
        allow(end, refusalToEnd());
    };
    connect(m_table, &Table::selectionChanged, this, updateActions);
    connect(&context.connection, &Connection::stateChanged, this, updateActions);
    inEachLanguage(this, updateActions);
}

ListModel<Silence>::Columns SilencesPane::columns() const
{
    return {{{TR("Alarms of"), 30}, [](const Silence &silence) { return Cell(AlarmWording::scope(silence)); }},
            {{TR("Until"), 19},
             [this](const Silence &silence) { return Cell(Words::time(silence.until, m_context.connection.now())); }},
            {{TR("User"), 14}, [](const Silence &silence) { return Cell(silence.user); }},
            {{TR("Reason"), 40}, [](const Silence &silence) { return Cell(silence.reason); }}};
}

QString SilencesPane::refusalToEnd() const
{
    for (const Silence &silence : m_model.at(m_table->selectedRows())) {
        const Role needed = silence.groupId ? Role::Operator : Role::Administrator;
        if (QString refusal = m_context.connection.refusal(needed, silence.group); !refusal.isEmpty())
            return refusal;
    }
    return m_table->selectedRow() < 0 ? tr("Select a silence.") : QString();
}

void SilencesPane::endSelected()
{
    std::vector<Batch::Step> steps;
    for (const Silence &silence : m_model.at(m_table->selectedRows())) {
        steps.push_back({tr("End the silence: %1").arg(AlarmWording::scope(silence)),
                         [this, id = silence.id](const QObject *guard, const Callback<> &done) {
                             m_context.connection.api().endSilence(id, guard, Batch::ignoringReply<Nothing>(done));
                         }});
    }
    new Batch(this, m_context.navigator, steps);
}

} // namespace carillon
