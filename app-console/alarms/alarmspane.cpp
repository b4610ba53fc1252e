#include "alarmspane.h"

#include "alarmwording.h"
#include "connection/connection.h"
#include "look/words.h"
#include "silencequestion.h"
#include "tables/table.h"
#include "widgets/layouts.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QToolBar>

namespace carillon {

namespace {

StatusLook lookOf(const AlarmEvent &event)
{
    const bool isWarning = event.kind == AlarmKind::TooLong || event.kind == AlarmKind::Missed;
    return {AlarmWording::kind(event.kind),
            event.isGoodNews() ? Symbol::Tick
                : isWarning    ? Symbol::Bang
                               : Symbol::Cross,
            event.isGoodNews() ? Tone::Good
                : isWarning    ? Tone::Doubtful
                               : Tone::Bad};
}

StatusLook lookOf(const Alarm &alarm)
{
    const QString word = AlarmWording::state(alarm.state);
    const std::array looks{StatusLook{word, Symbol::Clock, alarm.problem.isEmpty() ? Tone::Muted : Tone::Doubtful},
                           StatusLook{word, Symbol::Tick, Tone::Good}, StatusLook{word, Symbol::Dash, Tone::Muted},
                           StatusLook{word, Symbol::Cross, Tone::Bad}};
    return looks.at(size_t(alarm.state));
}

QList<Text> stateChoices(const Text &any)
{
    QList<Text> choices{any};
    for (const AlarmState state : allValuesOf<AlarmState>())
        choices.append([state] { return AlarmWording::state(state); });
    return choices;
}

} // namespace

AlarmsPane::AlarmsPane(const ViewContext &context)
    : m_context(context)
    , m_table(new Table("alarms", TR("Alarms")))
    , m_model(m_table->adopt(new PagedModel<Alarm>(m_table, columns())))
    , m_state(named(comboBox(stateChoices(TR("In any state"))), "alarmState", TR("State")))
{
    const auto selected = [this] { return m_model.at(m_table->selectedRow()).event; };
    QAction *open =
        action(this, {"goToAlarmed", TR("Go to the object"), Symbol::Forward}, [=, this] { goToSubject(selected()); });
    QAction *silence = action(this, {"silenceAlarmed", TR("Silence…"), Symbol::Pause}, [=, this] {
        const AlarmEvent event = selected();
        new SilenceQuestion(this, m_context.connection, m_context.navigator, {event.group, event.jobId, event.job});
    });
    QAction *channels = action(this, {"showChannels", TR("Show the channels"), Symbol::Alarms},
                               [this] { m_context.navigator.showScreen(Screen::Alarms, "channels"); });
    setLayout(flush(column({padded(row({toolBar({open, silence}), grow(), m_state}), 0.75), rule(), grow(m_table)})));
    setFocusProxy(m_table);
    m_table->setMenu({open, silence});
    m_table->setEmptyState(TR("No alarms. They are raised only for jobs that have a channel or an e-mail address."),
                           channels);
    m_table->watch(m_model.request());
    context.connection.keepLive(m_model.request(),
                                [](const Change &change) { return change.hasAlarms || change.isAudited; });

    const auto updateActions = [=, this] {
        const QString needsOne = m_table->selectedRows().size() == 1 ? QString() : tr("Select one alarm.");
        allow(open, needsOne);
        allow(silence, needsOne.isEmpty() ? m_context.connection.refusal(Role::Operator, selected().group) : needsOne);
    };
    connect(m_table, &Table::selectionChanged, this, updateActions);
    connect(&context.connection, &Connection::stateChanged, this, updateActions);
    inEachLanguage(this, updateActions);
    connect(m_table, &Table::activated, open, &QAction::trigger);
    connect(m_state, &QComboBox::currentIndexChanged, this, &AlarmsPane::applyFilter);
    applyFilter();
}

ListModel<Alarm>::Columns AlarmsPane::columns() const
{
    return {{{TR("Time"), 17},
             [this](const Alarm &alarm) { return Cell(Words::time(alarm.event.at, m_context.connection.now())); }},
            {{TR("Alarm"), 19}, [](const Alarm &alarm) { return Cell(lookOf(alarm.event)); }},
            {{TR("Object"), 30}, [](const Alarm &alarm) { return Cell(AlarmWording::subject(alarm.event)); }},
            {{TR("Cause"), 30},
             [](const Alarm &alarm) { return Cell(AlarmWording::cause(alarm.event, 300), Tone::Muted); }},
            {{TR("Channel"), 24},
             [](const Alarm &alarm) { return Cell(QString(alarm.channel + "  " + alarm.recipient).trimmed()); }},
            {{TR("State"), 14},
             [this](const Alarm &alarm) {
                 return Cell(lookOf(alarm)).explained(Words::time(alarm.sentAt, m_context.connection.now()));
             }},
            {{TR("Problem"), 26}, [](const Alarm &alarm) { return Cell(alarm.problem, Tone::Bad); }}};
}

void AlarmsPane::applyFilter()
{
    AlarmQuery query;
    if (m_state->currentIndex() > 0)
        query.state = AlarmState(m_state->currentIndex() - 1);
    m_model.setSource(pagesOf(m_context.connection.api(), &ApiClient::alarms, query));
}

void AlarmsPane::goToSubject(const AlarmEvent &event)
{
    if (event.run)
        m_context.navigator.showRun(*event.run);
    else if (event.jobId)
        m_context.navigator.showJob(*event.jobId);
    else
        m_context.navigator.showScreen(Screen::Executors, event.group);
}

} // namespace carillon
